#pragma once

#include <chrono>

#include "model/settings.hpp"
#include "tui/draw/canvas.hpp"

namespace grotto::ui {

// Chooses the cells to show of a board that does not fit. The focus is always among them.
class Viewport {
 public:
  // Scrolls at once, and only when the focus nears an edge: right for a cursor.
  Viewport() = default;
  // Glides after the focus as the level's settings say.
  explicit Viewport(const Settings& settings);

  // `room` is how many cells fit. The first call centres the focus.
  Rect follow(Size board, Size room, Point focus, std::chrono::duration<double> elapsed = {});
  // Whether time alone would still move it.
  bool is_gliding() const { return across_.gliding || down_.gliding; }

 private:
  struct Axis {
    // How far the focus may stray from the middle, as a share of the room.
    double stray = 0.4;
    double start = 0;
    bool placed = false;
    bool gliding = false;

    int follow(int length, int room, int focus, double share);
  };

  Axis across_;
  Axis down_;
  double rate_ = 1;
};

}  // namespace grotto::ui

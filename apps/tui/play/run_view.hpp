#pragma once

#include <optional>
#include <string>

#include "play/view/view.hpp"
#include "tui/draw/board_view.hpp"
#include "tui/draw/viewport.hpp"
#include "tui/options.hpp"
#include "tui/terminal.hpp"

namespace grotto::ui {

// What a screen says of its keys.
struct KeyReminder {
  // Takes the bottom row if there is no prompt, and the screen is tall enough.
  std::string row{};
  // Named in the status when the row does not show.
  std::string help_key{};
};

// Draws a view: the status, the board and the latest messages.
class RunView {
 public:
  // Refers to both.
  RunView(const Terminal& terminal, const Options& options) : terminal_(terminal), options_(options) {}

  void draw(Canvas& canvas, const View& view, const KeyReminder& keys = {});
  // When to draw again, if the board is still scrolling.
  std::optional<Instant> next_frame() const;
  // Whether the hero was last drawn above the middle of the screen, or on it.
  bool hero_is_high() const { return hero_is_high_; }
  // Of the board as it was last drawn.
  std::optional<Point> cell_at(Point screen) const;

 private:
  void draw_cells(Canvas& canvas, Rect area, const Theme& theme, const View& view);

  const Terminal& terminal_;
  const Options& options_;
  int arrivals_ = 0;
  Viewport viewport_;
  Instant drawn_at_;
  bool hero_is_high_ = true;
  struct Drawn {
    Rect area;
    Theme theme;
    Rect window;
  };
  std::optional<Drawn> drawn_;
};

}  // namespace grotto::ui

#pragma once

#include <optional>
#include <set>
#include <string>
#include "model/settings.hpp"
#include "play/view/scene.hpp"

namespace grotto {

// A line that stays for a few steps: what has just been cleared, or has come into view.
class Notices {
 public:
  // Those of one step are shown together.
  void give(const std::string& text, int step);
  // Gives, and returns, "New: trap (kills who steps on it, once)." for the kinds of piece that are in view
  // for the first time in this run.
  std::string name_new_pieces(const Stage& stage, const Scene& scene, Point hero, int step);
  void clear() { notice_ = {}; }

  // Takes the text of the signs round the hero, which the view shows by itself.
  void read_signs(std::string_view texts);
  // Grows with each notice, and with each sign that has not been read before.
  int count() const { return count_; }
  // Empty once it has been there long enough.
  std::string shown_at(int step, Clock clock) const;
  // The cell of the piece that is being introduced. There is none once the piece may have moved, or if the
  // notice names several.
  std::optional<Point> cell_at(int step) const;

 private:
  struct Notice {
    std::string text;
    std::vector<Point> cells;
    int step = 0;
  };

  Notice notice_;
  std::set<std::string> named_;
  std::set<std::string> signs_read_;
  int count_ = 0;
};

}  // namespace grotto

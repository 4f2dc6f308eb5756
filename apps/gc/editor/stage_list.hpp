#pragma once

#include "edit/input.hpp"
#include "edit/view.hpp"
#include "tui/widgets/widgets.hpp"

namespace grotto::editor {

// A game's stages on the screen, each with its verdict.
class StageList {
 public:
  void draw(ui::Canvas& canvas, const edit::View& view);
  // What the mouse means, by what was last drawn under it.
  std::optional<edit::Input> input_for(ui::Key report) const;

 private:
  void draw_rows(ui::Canvas& canvas, ui::Rect area, const edit::View& view);

  ui::ListRows rows_;
};

}  // namespace grotto::editor

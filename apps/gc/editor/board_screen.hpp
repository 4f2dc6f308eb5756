#pragma once

#include "edit/editor.hpp"
#include "gc/editor/palette.hpp"
#include "tui/draw/viewport.hpp"

namespace grotto::editor {

// A heading, the board beside the palette, and some lines of status and keys.
class BoardScreen {
 public:
  void draw(ui::Canvas& canvas, const edit::Editor& editor, ui::ThemeKind theme, bool unicode);
  int visible_rows() const { return window_.size.height; }
  void toggle_palette() { shows_palette_ = !shows_palette_; }
  // What the mouse means, by what was last drawn under it.
  std::optional<edit::Input> input_for(ui::Key report, const edit::Editor& editor);

 private:
  // At most one cell out of sight, so that a drag past the edge scrolls gently.
  Point cell_near(Point at) const;
  void follow_cursor(Point cursor, Size board, Size room);

  bool shows_palette_ = true;
  ui::Viewport viewport_;
  // The cells that were last drawn.
  ui::Rect window_{{}, {1, 1}};
  // Where they are on the screen, less any outer rule.
  ui::Rect drawn_{{}, {1, 1}};
  Size pitch_{1, 1};
  // Keeps the board from sliding under the mouse, for as long as the cursor stays near what is shown.
  bool held_ = false;
  Buttons<edit::Tool> tool_buttons_;
  Buttons<Swatch> swatch_buttons_;
};

}  // namespace grotto::editor

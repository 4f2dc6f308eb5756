#pragma once

#include <string>

#include "gc/editor/palette.hpp"
#include "tui/draw/viewport.hpp"

namespace grotto::editor {

// The editor's screen: a heading, the board beside the palette, and some lines of status and keys.
class View {
 public:
  explicit View(std::string file) : file_(std::move(file)) {}

  void draw(ui::Canvas& canvas, const EditorState& state, const Settings& settings, ui::ThemeKind theme,
            bool unicode);
  int visible_rows() const { return window_.size.height; }

  // What was last drawn at a point of the screen.
  std::optional<Tool> tool_at(Point at) const;
  std::optional<Swatch> swatch_at(Point at) const;
  bool is_on_board(Point at) const { return drawn_.size.contains(at - drawn_.origin); }
  // At most one cell out of sight, so that a drag past the edge scrolls gently.
  Point cell_near(Point at) const;
  // Keeps the board from sliding under the mouse, for as long as the cursor stays near what is shown.
  void hold_still() { held_ = true; }
  // Returns the cursor, kept in sight.
  Point scroll(Point cells, Size board, Point cursor);

 private:
  void follow_cursor(const EditorState& state, Size room);

  std::string file_;
  ui::Viewport viewport_;
  // The cells that were last drawn.
  ui::Rect window_{{}, {1, 1}};
  // Where they are on the screen, less any outer rule.
  ui::Rect drawn_{{}, {1, 1}};
  Size pitch_{1, 1};
  bool held_ = false;
  Buttons<Tool> tool_buttons_;
  Buttons<Swatch> swatch_buttons_;
};

}  // namespace grotto::editor

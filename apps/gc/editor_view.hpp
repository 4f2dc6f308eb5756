#pragma once

#include <string>

#include "gc/editor_desk.hpp"
#include "terminal/theme.hpp"
#include "terminal/viewport.hpp"

namespace grotto::editor {

struct PieceWords {
  std::string name;
  std::string help;
};
PieceWords words_for(const Board& board, Piece piece);

// The editor's screen: a heading, the board beside the palette, and some lines of status and keys.
class View {
 public:
  explicit View(std::string file) : file_(std::move(file)) {}

  void draw(ui::Canvas& canvas, const Desk& desk, const Settings& settings, ui::ThemeKind theme,
            bool unicode);
  int visible_rows() const { return window_.size.height; }

 private:
  void follow_cursor(const Desk& desk, Size room);

  std::string file_;
  ui::Viewport viewport_;
  // The cells that were last drawn.
  ui::Rect window_{{}, {1, 1}};
};

}  // namespace grotto::editor

#pragma once

#include <string>

#include "gc/editor/editor_state.hpp"
#include "tui/draw/theme.hpp"

// What the author can take in hand: the pieces and the tools.
namespace grotto::editor {

struct PieceWords {
  std::string name;
  std::string help;
};
PieceWords words_for(const Board& board, const Swatch& swatch);

// Something on the screen that a click takes.
template <typename T>
using Buttons = std::vector<std::pair<ui::Rect, T>>;

// Returns the width that it took, from the right of the area.
int draw_palette(ui::Canvas& canvas, ui::Rect area, ui::ThemeKind kind, bool unicode,
                 const EditorState& state, Buttons<Swatch>& buttons);
Buttons<Tool> draw_tool_bar(ui::Canvas& canvas, int row, const Toolbox& tools);

}  // namespace grotto::editor

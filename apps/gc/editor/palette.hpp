#pragma once

#include "edit/view.hpp"
#include "tui/draw/theme.hpp"
#include "tui/widgets/widgets.hpp"

// What the author can take in hand: the pieces and the tools.
namespace grotto::editor {

// Something on the screen that a click takes.
template <typename T>
using Buttons = std::vector<std::pair<ui::Rect, T>>;

// Returns the width that it took, from the right of the area.
int draw_palette(ui::Canvas& canvas, ui::Rect area, ui::ThemeKind kind, bool unicode, const edit::View& view,
                 Buttons<Swatch>& buttons);
Buttons<edit::Tool> draw_tool_bar(ui::Canvas& canvas, int row, const edit::View& view);

}  // namespace grotto::editor

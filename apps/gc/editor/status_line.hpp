#pragma once

#include "edit/view.hpp"
#include "tui/widgets/widgets.hpp"

// The lines of text above and below the board.
namespace grotto::editor {

// From this height up, there is room for the tool bar and a second line of keys.
inline constexpr int kRoomyHeight = 20;

// One that is still awaited is faint.
ui::Span verdict_span(const Paragraph& verdict);

void draw_heading(ui::Canvas& canvas, const edit::View& view);
// Returns its first row. On a short screen a message takes the place of the verdict.
int draw_foot(ui::Canvas& canvas, const edit::View& view);

}  // namespace grotto::editor

#pragma once

#include "tui/draw/canvas.hpp"
#include "tui/draw/theme.hpp"

namespace grotto::ui {

// What shows on bare floor for an omen or one of the borders that follow it.
Sprite area_mark(Highlight highlight);

// The line between two cells, and from one cell to the next, in characters.
int rule_width(const Theme& theme);
Size cell_pitch(const Theme& theme);
// The part of the screen that so many cells take.
Size drawn_size(const Theme& theme, Size cells);
// How many cells fit in an area of the screen.
Size cells_fitting(const Theme& theme, Size area);
// The cell that `draw_board` puts at this place of the screen, if any.
std::optional<Point> cell_drawn_at(Point at, Rect area, const Theme& theme, Rect window);

// Draws the cells in `window`, which a Viewport chooses, in the middle of the area.
void draw_board(Canvas& canvas, Rect area, const Theme& theme, const Scene& scene, Rect window,
                const Highlights& highlights = {});

}  // namespace grotto::ui

#pragma once

#include "play/view/view.hpp"
#include "run/run.hpp"
#include "tui/draw/canvas.hpp"

namespace grotto::ui {

// Draws along the top, and returns the rows that it took.
// A `help_key` is named if there is room.
int draw_status(Canvas& canvas, const View& view, const std::string& help_key);

}  // namespace grotto::ui

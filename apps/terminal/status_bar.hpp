#pragma once

#include "run/run.hpp"
#include "terminal/canvas.hpp"

namespace grotto::ui {

// Draws along the top, and returns the rows that it took.
// A `help_key` is named if there is room.
int draw_status(Canvas& canvas, const Run& run, Ranking ranking, const std::string& help_key);

}  // namespace grotto::ui

#pragma once

#include "run/run.hpp"
#include "terminal/canvas.hpp"

namespace grotto::ui {

// Draws along the top, and returns the rows that it took.
int draw_status(Canvas& canvas, const Run& run, Ranking ranking);

}  // namespace grotto::ui

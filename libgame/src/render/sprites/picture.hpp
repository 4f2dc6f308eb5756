#pragma once

#include "base/grid.hpp"
#include "model/art.hpp"

namespace grotto {

using Picture = Grid<Rgb>;

// Leaves out whatever lies beyond the edge.
void fill_box(Picture& picture, Point corner, Size size, Rgb colour);

}  // namespace grotto

#pragma once

#include "render/sprites/picture.hpp"
#include "sim/stage.hpp"

namespace grotto {

// Which cells of a board are drawn, where, and how large.
struct Framing {
  Area cells;
  Point corner;
  int cell_pixels = 0;
};

void draw_board_picture(Picture& picture, const Stage& stage, const BoardState& state,
                        const Framing& framing);

}  // namespace grotto

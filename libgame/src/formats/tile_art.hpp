#pragma once

#include "formats/picture.hpp"
#include "model/tile.hpp"

namespace grotto {

inline constexpr int kSpriteSide = 8;

// Draws a tile, facing up, with its top left at `corner`. Each of its dots is `scale` pixels wide.
void draw_tile(Picture& picture, Tile tile, Point corner, int scale);

}  // namespace grotto

#pragma once

#include "formats/picture.hpp"
#include "model/catalog.hpp"
#include "model/tile.hpp"

namespace grotto {

inline constexpr int kSpriteSide = 16;

// What one cell looks like.
struct Figure {
  // Letters of inks, from the top, with a newline before each row. 1 is the hue, 2 its shade and 3 its shine.
  std::string_view rows;
  Hue hue = Hue::White;
  Direction facing = Direction::Up;
  // Its stone and steel are drawn darker.
  bool is_buried = false;
};

Rgb art_ink(char letter);
// Every colour of the art, unless it is scaled down.
std::vector<Rgb> art_palette();

Figure figure_of(Tile tile, Direction facing = Direction::Up);

// `pixels` is the cell's side: a multiple of the sprite's, or a divisor of it.
void draw_figure(Picture& picture, const Figure& figure, Point corner, int pixels);

// Draws a tile, facing up, with its top left at `corner`. Each of its dots is `scale` pixels wide.
void draw_tile(Picture& picture, Tile tile, Point corner, int scale);

}  // namespace grotto

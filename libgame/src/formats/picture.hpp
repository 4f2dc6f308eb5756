#pragma once

#include <cstdint>
#include <string>

#include "base/grid.hpp"

namespace grotto {

struct Rgb {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  friend bool operator==(Rgb, Rgb) = default;
};

using Picture = Grid<Rgb>;

// Leaves out whatever lies beyond the edge.
void fill_box(Picture& picture, Point corner, Size size, Rgb colour);

// The bytes of a PNG file.
std::string encode_png(const Picture& picture);

}  // namespace grotto

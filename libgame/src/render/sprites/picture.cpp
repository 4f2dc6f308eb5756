#include "render/sprites/picture.hpp"

namespace grotto {

void fill_box(Picture& picture, Point corner, Size size, Rgb colour) {
  for_each_point(size, [&](Point p) {
    if (picture.contains(corner + p)) picture[corner + p] = colour;
  });
}

}  // namespace grotto

#include "formats/picture.hpp"

#include <png.h>

#include <stdexcept>

namespace grotto {

void fill_box(Picture& picture, Point corner, Size size, Rgb colour) {
  for_each_point(size, [&](Point p) {
    if (picture.contains(corner + p)) picture[corner + p] = colour;
  });
}

std::string encode_png(const Picture& picture) {
  static_assert(sizeof(Rgb) == 3, "libpng reads the pixels where they lie");
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(picture.width());
  image.height = static_cast<png_uint_32>(picture.height());
  image.format = PNG_FORMAT_RGB;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, picture.cells().data(), 0, nullptr) == 0) {
    throw std::runtime_error(std::string("cannot encode the picture: ") + image.message);
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace grotto

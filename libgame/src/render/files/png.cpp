#include "render/files/png.hpp"

#include <png.h>
#include <stdexcept>
#include <vector>

namespace grotto {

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

Image decode_png(std::string_view bytes) {
  // A small file can claim any size.
  constexpr png_uint_32 kLongestSide = 4096;
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0)
    throw std::runtime_error(png.message);
  if (png.width > kLongestSide || png.height > kLongestSide) {
    png_image_free(&png);
    throw std::runtime_error("it is over the limit of 4096 by 4096 pixels");
  }
  png.format = PNG_FORMAT_RGBA;
  // Pixel art of 16 bits is not in linear light.
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  std::vector<std::uint8_t> parts(PNG_IMAGE_SIZE(png));
  Image image({static_cast<int>(png.width), static_cast<int>(png.height)});
  if (png_image_finish_read(&png, nullptr, parts.data(), 0, nullptr) == 0)
    throw std::runtime_error(png.message);
  for_each_point(image.size(), [&](Point p) {
    const std::uint8_t* const pixel = &parts[4 * to_index(p.y * image.width() + p.x)];
    if (pixel[3] >= 128) image[p] = Rgb{pixel[0], pixel[1], pixel[2]};
  });
  return image;
}

ImageFile decode_image_file(std::string_view bytes) {
  try {
    return {decode_png(bytes), {}, bytes.size()};
  } catch (const std::runtime_error& error) {
    return {{}, error.what(), bytes.size()};
  }
}

}  // namespace grotto

#include "render/files/png.hpp"

#include <png.h>
#include <algorithm>
#include <array>
#include <stdexcept>
#include <vector>

namespace grotto {
namespace {

// A small file can claim any size.
constexpr png_uint_32 kLongestPngSide = 4096;

// Uses libpng's full interface, because its simplified one misplaces the rows of an interlaced 16-bit file.
class PngDecoder {
 public:
  explicit PngDecoder(std::string_view bytes)
      : rest_(bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, png_const_charp) {})),
        info_(png_create_info_struct(png_)) {}
  PngDecoder(const PngDecoder&) = delete;
  PngDecoder& operator=(const PngDecoder&) = delete;
  ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Image decode() {
    if (info_ == nullptr) throw std::bad_alloc();
    if (!read_pixels()) throw std::runtime_error(fault_);
    // Measured against the most opaque pixel, so that a ghost drawn on a faint layer does not vanish.
    png_byte most_opaque = 0;
    for (const std::array<png_byte, 4>& pixel : pixels_) most_opaque = std::max(most_opaque, pixel[3]);
    Image image(size_);
    for_each_point(size_, [&](Point p) {
      const std::array<png_byte, 4>& pixel = pixels_[to_index(p.y * size_.width + p.x)];
      if (pixel[3] > most_opaque / 2) image[p] = Rgb{pixel[0], pixel[1], pixel[2]};
    });
    return image;
  }

 private:
  static void fail(png_structp png, png_const_charp cause) {
    static_cast<PngDecoder*>(png_get_error_ptr(png))->fault_ = cause;
    png_longjmp(png, 1);
  }

  static void take_bytes(png_structp png, png_bytep into, std::size_t count) {
    std::string_view& rest = static_cast<PngDecoder*>(png_get_io_ptr(png))->rest_;
    if (count > rest.size()) png_error(png, "it is cut short");
    std::copy_n(rest.begin(), count, into);
    rest.remove_prefix(count);
  }

  // A fault jumps back to the top, so nothing here may need a destructor.
  bool read_pixels() {
    if (setjmp(png_jmpbuf(png_)) != 0) return false;
    png_set_read_fn(png_, this, take_bytes);
    png_read_info(png_, info_);
    const png_uint_32 width = png_get_image_width(png_, info_);
    const png_uint_32 height = png_get_image_height(png_, info_);
    if (std::max(width, height) > kLongestPngSide)
      png_error(png_, "it is over the limit of 4096 by 4096 pixels");
    size_ = {static_cast<int>(width), static_cast<int>(height)};
    png_set_alpha_mode(png_, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    png_set_expand(png_);
    png_set_scale_16(png_);
    png_set_gray_to_rgb(png_);
    png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
    pixels_.resize(to_index(size_.area()));
    for (int row = 0; row < passes * size_.height; ++row)
      png_read_row(png_, reinterpret_cast<png_bytep>(&pixels_[to_index(row % size_.height * size_.width)]),
                   nullptr);
    return true;
  }

  std::string_view rest_;
  std::string fault_;
  png_structp png_;
  png_infop info_;
  Size size_;
  std::vector<std::array<png_byte, 4>> pixels_;
};

}  // namespace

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

Image decode_png(std::string_view bytes) { return PngDecoder(bytes).decode(); }

ImageFile decode_image_file(std::string_view bytes) {
  try {
    return {decode_png(bytes), {}, bytes.size()};
  } catch (const std::runtime_error& error) {
    return {{}, error.what(), bytes.size()};
  }
}

}  // namespace grotto

#include <png.h>

#include "formats/reading.hpp"
#include "model/sprite_fitting.hpp"
#include "render/files/png.hpp"

namespace grotto::testing {
namespace {

constexpr std::array<std::optional<Rgb>, 4> kDrawingInks{std::nullopt, Rgb{85, 85, 85}, Rgb{170, 170, 170},
                                                         Rgb{255, 255, 255}};

// No two neighbours are alike, and no flip or turn leaves it as it is.
std::size_t ink_at(Point p) { return to_index((p.x + (p.y % 3 == 0 ? 2 : 1) + p.y * p.y) % 4); }

Image drawing(Size size, int scale = 1) {
  Image image({size.width * scale, size.height * scale});
  for_each_point(image.size(), [&](Point p) { image[p] = kDrawingInks[ink_at({p.x / scale, p.y / scale})]; });
  return image;
}

PixelArt sprite_from(const Image& image) { return fitted_sprite(frames_of_strip(image)); }

struct PngKind {
  int type;
  int depth;
  int interlace;
  double gamma = 0;
  int opacity = 255;
};

std::string png_of_drawing(Size size, const PngKind& kind) {
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  png_set_write_fn(
      png, &bytes,
      [](png_structp to, png_bytep data, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(to))->append(data, data + count);
      },
      nullptr);
  png_set_IHDR(png, info, static_cast<png_uint_32>(size.width), static_cast<png_uint_32>(size.height),
               kind.depth, kind.type, kind.interlace, 0, 0);
  const bool has_palette = kind.type == PNG_COLOR_TYPE_PALETTE;
  const bool has_alpha = (kind.type & PNG_COLOR_MASK_ALPHA) != 0;
  const std::array<png_color, 4> palette{{{0, 0, 0}, {85, 85, 85}, {170, 170, 170}, {255, 255, 255}}};
  const png_byte clear = 0;
  const png_color_16 black{};
  if (has_palette) png_set_PLTE(png, info, palette.data(), 4);
  if (!has_alpha) png_set_tRNS(png, info, &clear, 1, &black);
  if (kind.gamma != 0) png_set_gAMA(png, info, kind.gamma);
  png_write_info(png, info);
  png_set_packing(png);
  const int channels = png_get_channels(png, info);
  const int step = has_palette ? 1 : ((1 << std::min(kind.depth, 8)) - 1) / 3;
  for (int row = 0, rows = png_set_interlace_handling(png) * size.height; row < rows; ++row) {
    std::vector<png_byte> samples;
    for (int at = 0; at < size.width * channels; ++at) {
      const int ink = static_cast<int>(ink_at({at / channels, row % size.height}));
      const bool is_alpha = has_alpha && at % channels == channels - 1;
      samples.insert(samples.end(), kind.depth == 16 ? 2 : 1,
                     static_cast<png_byte>(is_alpha ? kind.opacity * std::min(ink, 1) : ink * step));
    }
    png_write_row(png, samples.data());
  }
  png_write_end(png, info);
  png_destroy_write_struct(&png, &info);
  return bytes;
}

TEST(PngFiles, AFaintPictureDoesNotVanish) {
  const PngKind faint{PNG_COLOR_TYPE_RGB_ALPHA, 8, PNG_INTERLACE_NONE, 0, 100};
  EXPECT_EQ(decode_image_file(png_of_drawing({8, 8}, faint)).image, drawing({8, 8}));
}

TEST(PngFiles, EveryKindGivesTheSamePixels) {
  const std::vector<std::pair<int, std::vector<int>>> depths{{PNG_COLOR_TYPE_GRAY, {2, 4, 8, 16}},
                                                             {PNG_COLOR_TYPE_GRAY_ALPHA, {8, 16}},
                                                             {PNG_COLOR_TYPE_PALETTE, {2, 4, 8}},
                                                             {PNG_COLOR_TYPE_RGB, {8, 16}},
                                                             {PNG_COLOR_TYPE_RGB_ALPHA, {8, 16}}};
  for (const auto& [type, some] : depths) {
    for (const int depth : some) {
      for (const PngKind kind :
           {PngKind{type, depth, PNG_INTERLACE_NONE}, PngKind{type, depth, PNG_INTERLACE_ADAM7},
            PngKind{type, depth, PNG_INTERLACE_ADAM7, 0.45455}})
        EXPECT_EQ(decode_png(png_of_drawing({11, 9}, kind)), drawing({11, 9}))
            << type << " " << depth << " " << kind.interlace << " " << kind.gamma;
    }
  }
}

TEST(PngFiles, LinearLightIsBrightenedAndACutFileIsRefused) {
  const std::string linear = png_of_drawing({4, 4}, {PNG_COLOR_TYPE_RGB, 8, PNG_INTERLACE_NONE, 1});
  EXPECT_NEAR((decode_png(linear)[{3, 0}].value_or(Rgb{}).red), 155, 2);
  EXPECT_EQ(decode_image_file(linear.substr(0, linear.size() - 24)).fault, "it is cut short");
}

TEST(PixelArt, AnEnlargedExportComesBackExactly) {
  for (const int side : {5, 8, 13, 16, 24, 32}) {
    for (const int scale : {7, 8, 10})
      EXPECT_EQ(sprite_from(drawing({side, side}, scale)).image(0), drawing({side, side}))
          << side << " " << scale;
  }
  EXPECT_EQ(sprite_from(drawing({8, 8}, 4)).image(0), drawing({8, 8}, 4));
}

TEST(PixelArt, APictureThatIsNotSquareIsPadded) {
  for (const int scale : {1, 10}) {
    const Image tall = sprite_from(drawing({6, 10}, scale)).image(0);
    EXPECT_EQ(cut_from(tall, {2, 0}, {6, 10}), drawing({6, 10}));
    EXPECT_THAT(colours_in(cut_from(tall, {}, {2, 10})), IsEmpty());
    EXPECT_EQ(cut_from(sprite_from(drawing({10, 6}, scale)).image(0), {0, 4}, {10, 6}), drawing({10, 6}));
  }
}

TEST(PixelArt, AStripIsAnAnimation) {
  for (const Point way : {Point{1, 0}, Point{0, 1}}) {
    const Size size{7 + 14 * way.x, 7 + 14 * way.y};
    const PixelArt sprite = sprite_from(drawing(size, 6));
    ASSERT_EQ(sprite.frames.size(), 3U);
    for (int frame = 0; frame < 3; ++frame)
      EXPECT_EQ(sprite.image(to_index(frame)), cut_from(drawing(size), way * (7 * frame), {7, 7}));
  }
  const PixelArt halved = sprite_from(drawing({5 * 32, 5}));
  ASSERT_EQ(halved.frames.size(), PixelArt::kMostFrames);
  EXPECT_EQ(halved.image(15), cut_from(drawing({5 * 32, 5}), {150, 0}, {5, 5}));
}

TEST(PixelArt, AnUnevenEnlargementIsScaledInItsOwnColours) {
  const Image small = drawing({8, 8});
  Image large({100, 100});
  for_each_point(large.size(), [&](Point p) { large[p] = small[{p.x * 8 / 100, p.y * 8 / 100}]; });
  const Image scaled = sprite_from(large).image(0);
  ASSERT_EQ(scaled.width(), PixelArt::kMostSide);
  EXPECT_THAT(colours_in(scaled), ::testing::UnorderedElementsAreArray(colours_in(small)));
  for_each_point(small.size(), [&](Point p) { EXPECT_EQ((scaled[p * 4 + Point{2, 2}]), small[p]); });
}

}  // namespace
}  // namespace grotto::testing

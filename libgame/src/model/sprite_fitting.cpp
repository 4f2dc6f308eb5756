#include "model/sprite_fitting.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>

namespace grotto {
namespace {

// The side of the largest blocks of one colour that the image is made of.
int enlargement_of(const Image& image) {
  int block = std::gcd(image.width(), image.height());
  for (int y = 0; y < image.height() && block > 1; ++y) {
    for (int x = 0; x < image.width(); ++x) {
      if (x % block != 0 && image[{x, y}] != image[{x - 1, y}]) block = std::gcd(block, x);
      if (y % block != 0 && image[{x, y}] != image[{x, y - 1}]) block = std::gcd(block, y);
    }
  }
  return block;
}

// The one nearest to their mean, so that scaling makes no colour that the artist did not use.
Rgb most_typical(const std::vector<Rgb>& colours) {
  std::array<std::size_t, 3> sums{};
  for (const Rgb colour : colours)
    sums = {sums[0] + colour.red, sums[1] + colour.green, sums[2] + colour.blue};
  const auto mean = [&](std::size_t part) { return static_cast<std::uint8_t>(sums[part] / colours.size()); };
  return colours[nearest_colour(colours, {mean(0), mean(1), mean(2)})];
}

// Reads one pixel of each block, as a square that is `longest` blocks wide. A wide picture stands on the
// bottom of its cell, as in a map editor.
Image squared_to(const Image& image, int block, int longest, int side) {
  const Point margin{(longest - image.width() / block) / 2, longest - image.height() / block};
  const auto edge = [&](int pixel) { return pixel * longest / side; };
  Image square({side, side});
  std::vector<Rgb> colours;
  for_each_point(square.size(), [&](Point p) {
    const Point first{edge(p.x), edge(p.y)};
    const Size box{std::max(1, edge(p.x + 1) - first.x), std::max(1, edge(p.y + 1) - first.y)};
    colours.clear();
    for_each_point(box, [&](Point within) {
      const Point from = (first + within - margin) * block;
      if (!image.contains(from)) return;
      if (const std::optional<Rgb>& pixel = image[from]) colours.push_back(*pixel);
    });
    if (2 * std::ssize(colours) >= box.area()) square[p] = most_typical(colours);
  });
  return square;
}

// Of too many colours, each next one is that whose pixels are served worst so far. So a small bright detail
// keeps a colour.
std::vector<Rgb> palette_for(const Image& image) {
  const std::vector<Rgb> colours = colours_in(image);
  if (colours.size() <= PixelArt::kLetters.size()) return colours.empty() ? std::vector<Rgb>(1) : colours;
  std::map<std::uint32_t, std::int64_t> counts;
  for (const std::optional<Rgb>& pixel : image.cells()) {
    if (pixel) ++counts[pixel->packed()];
  }
  std::vector<std::int64_t> errors(colours.size(), std::numeric_limits<std::int64_t>::max());
  std::vector<Rgb> palette;
  while (palette.size() < PixelArt::kLetters.size()) {
    palette.push_back(colours[to_index(std::max_element(errors.begin(), errors.end()) - errors.begin())]);
    for (std::size_t index = 0; index < colours.size(); ++index) {
      const Rgb colour = colours[index];
      errors[index] = std::min(errors[index], counts[colour.packed()] * unlikeness(colour, palette.back()));
    }
  }
  return palette;
}

}  // namespace

Image cut_from(const Image& image, Point corner, Size size) {
  Image part(size);
  for_each_point(size, [&](Point p) { part[p] = image[corner + p]; });
  return part;
}

std::vector<Image> frames_of_strip(const Image& image) {
  const int side = std::min(image.width(), image.height());
  const int length = std::max(image.width(), image.height());
  if (side < PixelArt::kLeastSide || length % side != 0) return {image};
  std::vector<Image> frames;
  for (int at = 0; at < length; at += side)
    frames.push_back(cut_from(image, image.width() == side ? Point{0, at} : Point{at, 0}, {side, side}));
  return frames;
}

PixelArt fitted_sprite(std::span<const Image> frames) {
  int longest = 0;
  int block = 0;
  for (const Image& frame : frames) {
    longest = std::max({longest, frame.width(), frame.height()});
    block = std::gcd(block, enlargement_of(frame));
  }
  if (longest <= PixelArt::kMostSide) block = 1;
  longest /= block;
  const int side = longest < PixelArt::kLeastSide ? PixelArt::kMostSide / longest * longest
                                                  : std::min(longest, PixelArt::kMostSide);

  // One above the other, since they share a palette.
  const int count = static_cast<int>(std::min(frames.size(), PixelArt::kMostFrames));
  Image all({side, side * count});
  for (int index = 0; index < count; ++index) {
    const Image square =
        squared_to(frames[to_index(index) * frames.size() / to_index(count)], block, longest, side);
    for_each_point(square.size(), [&](Point p) { all[p + Point{0, index * side}] = square[p]; });
  }
  PixelArt art{side, palette_for(all), std::vector<std::string>(to_index(count))};
  for_each_point(all.size(), [&](Point p) {
    const std::optional<Rgb>& pixel = all[p];
    art.frames[to_index(p.y / side)] +=
        pixel ? PixelArt::kLetters[nearest_colour(art.palette, *pixel)] : PixelArt::kClear;
  });
  return art;
}

}  // namespace grotto

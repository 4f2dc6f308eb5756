#include "model/art.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "base/text.hpp"

namespace grotto {
namespace {

constexpr std::array<Rgb, kHueNames.size()> kHueColours{{{250, 248, 240},
                                                         {224, 66, 62},
                                                         {246, 144, 44},
                                                         {250, 210, 66},
                                                         {108, 204, 80},
                                                         {88, 214, 244},
                                                         {54, 128, 226},
                                                         {196, 108, 232},
                                                         {156, 104, 58},
                                                         {146, 151, 170}}};

}  // namespace

int unlikeness(Rgb a, Rgb b) {
  const auto squared = [](int difference) { return difference * difference; };
  return 3 * squared(a.red - b.red) + 4 * squared(a.green - b.green) + 2 * squared(a.blue - b.blue);
}

std::size_t nearest_colour(const std::vector<Rgb>& colours, Rgb wanted) {
  return to_index(
      std::min_element(colours.begin(), colours.end(),
                       [&](Rgb a, Rgb b) { return unlikeness(a, wanted) < unlikeness(b, wanted); }) -
      colours.begin());
}

Colour Colour::of(Hue hue) { return {kHueColours[to_index(hue)], hue}; }

std::optional<Colour> Colour::parse(std::string_view text) {
  const auto* const named = std::find(kHueNames.begin(), kHueNames.end(), lowercase(text));
  if (named != kHueNames.end()) return of(static_cast<Hue>(named - kHueNames.begin()));
  if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7)) return std::nullopt;
  std::uint32_t number = 0;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data() + 1, end, number, 16).ptr != end) return std::nullopt;
  const auto part = [&](unsigned place) {
    return static_cast<std::uint8_t>(text.size() == 4 ? (number >> (4 * place) & 0xFU) * 0x11U
                                                      : number >> (8 * place));
  };
  std::optional<Colour> colour(std::in_place);
  colour->rgb = {part(2), part(1), part(0)};
  return colour;
}

Image PixelArt::image(std::size_t frame) const {
  Image image({side, side});
  for_each_point(image.size(), [&](Point p) {
    if (const char letter = frames[frame][to_index(p.y * side + p.x)]; letter != kClear)
      image[p] = palette[kLetters.find(letter)];
  });
  return image;
}

std::vector<Rgb> colours_in(const Image& image) {
  std::map<std::uint32_t, int> counts;
  std::vector<Rgb> colours;
  for (const std::optional<Rgb>& pixel : image.cells()) {
    if (pixel && ++counts[pixel->packed()] == 1) colours.push_back(*pixel);
  }
  std::stable_sort(colours.begin(), colours.end(),
                   [&](Rgb a, Rgb b) { return counts[a.packed()] > counts[b.packed()]; });
  return colours;
}

Colour PixelArt::main_colour() const {
  // Weighed by brightness, since the commonest is often an outline.
  std::vector<int> weights(palette.size());
  for (const char letter : frames.front()) {
    if (const std::size_t index = kLetters.find(letter); index != std::string_view::npos)
      weights[index] += palette[index].brightness();
  }
  return Colour{palette[to_index(std::max_element(weights.begin(), weights.end()) - weights.begin())]};
}

}  // namespace grotto

#include "tui/draw/style.hpp"

#include <algorithm>
#include <array>

namespace grotto::ui {
namespace {

constexpr int kFirstCubeColor = 16;
constexpr int kFirstGrey = 232;

// Red, green and blue, each from 0 to 5.
std::array<int, 3> cube_levels(int number) {
  const int place = number - kFirstCubeColor;
  return {place / 36, place / 6 % 6, place % 6};
}

}  // namespace

Color nearest_color(Rgb rgb) {
  static const std::vector<Rgb> colours = [] {
    const auto level = [](int step) { return static_cast<std::uint8_t>(step == 0 ? 0 : 55 + 40 * step); };
    std::vector<Rgb> all;
    for (int number = kFirstCubeColor; number < 256; ++number) {
      const auto [red, green, blue] = cube_levels(number);
      const auto grey = static_cast<std::uint8_t>(8 + 10 * (number - kFirstGrey));
      all.push_back(number < kFirstGrey ? Rgb{level(red), level(green), level(blue)} : Rgb{grey, grey, grey});
    }
    return all;
  }();
  return static_cast<Color>(to_index(kFirstCubeColor) + nearest_colour(colours, rgb));
}

Color basic_color(Color color) {
  const int number = static_cast<int>(color);
  if (number < kFirstCubeColor) return color;
  if (number >= kFirstGrey) return Color::Default;
  const auto [red, green, blue] = cube_levels(number);
  const int brightest = std::max({red, green, blue});
  if (brightest == 0) return Color{0};
  const auto bit = [brightest](int level, int value) { return level * 2 >= brightest ? value : 0; };
  return static_cast<Color>(bit(red, 1) | bit(green, 2) | bit(blue, 4));
}

Color shaded(Color color, int steps) {
  const int number = static_cast<int>(color);
  if (number < kFirstCubeColor || steps == 0) return color;
  if (number >= kFirstGrey) return static_cast<Color>(std::clamp(number + steps, kFirstGrey + 4, 253));
  std::array levels = cube_levels(number);
  int& brightest = *std::max_element(levels.begin(), levels.end());
  brightest = std::clamp(brightest + steps, 1, 5);
  return static_cast<Color>(kFirstCubeColor + levels[0] * 36 + levels[1] * 6 + levels[2]);
}

}  // namespace grotto::ui

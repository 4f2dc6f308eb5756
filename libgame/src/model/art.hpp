#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/grid.hpp"

namespace grotto {

// How an author says that a thing looks. No rule reads any of it.

struct Rgb {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  constexpr std::uint32_t packed() const {
    return std::uint32_t{red} << 16U | std::uint32_t{green} << 8U | blue;
  }
  // From 0 to 255, as the eye weighs the three.
  constexpr int brightness() const { return (3 * red + 6 * green + blue) / 10; }
  friend bool operator==(Rgb, Rgb) = default;
};

// A squared distance, as the eye weighs it.
int unlikeness(Rgb a, Rgb b);
// The first of those that are most like it. There must be one.
std::size_t nearest_colour(const std::vector<Rgb>& colours, Rgb wanted);

enum class Hue : std::uint8_t { White, Red, Orange, Yellow, Green, Cyan, Blue, Magenta, Brown, Grey };
inline constexpr std::array<std::string_view, 10> kHueNames{"white", "red",  "orange",  "yellow", "green",
                                                            "cyan",  "blue", "magenta", "brown",  "grey"};
// In the order in which they are given to keys and locks that have none, the most unlike first.
inline constexpr std::array kDistinctHues{Hue::Yellow, Hue::Cyan,  Hue::Red,    Hue::Green, Hue::Magenta,
                                          Hue::Blue,   Hue::White, Hue::Orange, Hue::Brown, Hue::Grey};

struct Colour {
  Rgb rgb;
  // A terminal has an ink of its own for each name.
  std::optional<Hue> name{};

  static Colour of(Hue hue);
  // A name, #rgb or #rrggbb, in any case.
  static std::optional<Colour> parse(std::string_view text);
  friend bool operator==(Colour, Colour) = default;
};

// Nothing where it is clear.
using Image = Grid<std::optional<Rgb>>;

struct PixelArt {
  static constexpr int kLeastSide = 4;
  static constexpr int kMostSide = 32;
  static constexpr std::size_t kMostFrames = 16;
  // Each picks the palette's colour in its own place.
  static constexpr std::string_view kLetters = "0123456789abcdefghijklmnopqrstuvwxyz";
  static constexpr char kClear = '.';

  int side = 0;
  std::vector<Rgb> palette;
  // The letters of each, row after row. None if there is no sprite.
  std::vector<std::string> frames;

  bool empty() const { return frames.empty(); }
  Image image(std::size_t frame) const;
  Colour main_colour() const;
  friend bool operator==(const PixelArt&, const PixelArt&) = default;
};

// The distinct ones, the commonest first.
std::vector<Rgb> colours_in(const Image& image);

struct Art {
  std::optional<Colour> colour;
  std::string emoji;
  // One or two characters, which the terminal's colour theme shows in place of the glyph.
  std::string symbol;
  PixelArt sprite;
  // Of a built-in tile: what players are told that it is, if not its name.
  std::string title;

  // For where only a colour can be shown: that one, or else the one that stands out in the sprite.
  std::optional<Colour> main_colour;

  friend bool operator==(const Art&, const Art&) = default;
};

struct ImageFile {
  Image image{};
  // Why it could not be read, or else empty.
  std::string fault{};
  // Of the file.
  std::size_t bytes = 0;
};

}  // namespace grotto

#pragma once

#include <cstdint>
#include "model/art.hpp"
#include "text/tabbed_list.hpp"

namespace grotto::ui {

// A colour of xterm's 256, or the terminal's own.
enum class Color : std::int16_t {
  Default = -1,
  Black = 16,
  Blue = 33,
  Green = 34,
  Cyan = 38,
  Violet = 135,
  Red = 196,
  Pink = 205,
  Orange = 208,
  Gold = 214,
  White = 231,
  Grey = 245,
};

struct Style {
  Color ink = Color::Default;
  Color paper = Color::Default;
  bool bold = false;
  bool reverse = false;
  bool underline = false;
  bool dim = false;

  friend constexpr bool operator==(Style, Style) = default;
};

inline constexpr Style kPlain{};
inline constexpr Style kFaint{.ink = Color::Grey};
inline constexpr Style kDim{.ink = Color::Grey, .dim = true};
inline constexpr Style kStrong{.bold = true};
inline constexpr Style kTitle{.ink = Color::Gold, .bold = true};
inline constexpr Style kAccent{.ink = Color::Cyan};
inline constexpr Style kGood{.ink = Color::Green, .bold = true};
inline constexpr Style kBad{.ink = Color::Red, .bold = true};
inline constexpr Style kSelected{.reverse = true};

constexpr Style style_of(Tone tone) {
  switch (tone) {
    case Tone::Plain: return kPlain;
    case Tone::Strong: return kStrong;
    case Tone::News: return kTitle;
    case Tone::Aside: return kAccent;
    case Tone::Good: return kGood;
    case Tone::Bad: return kBad;
  }
  return kPlain;
}

// The nearest of xterm's cube of colours and its greys.
Color nearest_color(Rgb rgb);
// The nearest of the eight ANSI colours. Greys give the terminal's own, which suits any background.
Color basic_color(Color color);
// Lighter by that many steps, or darker if negative, and never black.
Color shaded(Color color, int steps);

}  // namespace grotto::ui

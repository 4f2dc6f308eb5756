#pragma once

#include <string_view>

#include "render/sprites/picture.hpp"

namespace grotto {

// In dots, with the gap after it. M, N and W are wider.
inline constexpr Size kLetterDots{4, 5};

struct TextStyle {
  Rgb colour;
  int scale = 1;
};

// Writes in capitals, as much as fits in `room` pixels. What is not ASCII shows as a question mark.
void draw_words(Picture& picture, std::string_view text, Point corner, int room, TextStyle style);

}  // namespace grotto

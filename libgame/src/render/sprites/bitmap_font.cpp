#include "render/sprites/bitmap_font.hpp"

#include "base/text.hpp"

namespace grotto {
namespace {

// From the space to the underscore. Each octal digit is a row of three dots.
constexpr std::array<unsigned, 64> kLetterShapes{
    000000, 022202, 055000, 057575, 036236, 051245, 025253, 022000, 012221, 042224, 005250, 002720, 000024,
    000700, 000002, 011244, 075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757, 075717,
    002020, 002024, 012421, 007070, 042124, 061202, 025743, 025755, 065656, 034443, 065556, 074647, 074644,
    034553, 055755, 072227, 011152, 055655, 044447, 057755, 065555, 025552, 065644, 025563, 065655, 034216,
    072222, 055557, 055552, 055775, 055255, 055222, 071247, 064446, 044211, 031113, 025000, 000007};

struct LetterShape {
  unsigned dots;
  int width;
};

LetterShape letter_shape(char32_t letter) {
  if (letter >= U'a' && letter <= U'z') letter -= U'a' - U'A';
  // In three dots these all look like H.
  if (letter == U'M') return {0b10001'11011'10101'10001'10001, 5};
  if (letter == U'N') return {0b1001'1101'1011'1001'1001, 4};
  if (letter == U'W') return {0b10001'10001'10101'11011'10001, 5};
  return {kLetterShapes[(letter >= U' ' && letter <= U'_' ? letter : U'?') - U' '], 3};
}

}  // namespace

void draw_words(Picture& picture, std::string_view text, Point corner, int room, TextStyle style) {
  const int scale = style.scale;
  for (int x = 0; !text.empty();) {
    const LetterShape shape = letter_shape(take_character(text));
    if (x + shape.width * scale > room) return;
    const Size size{shape.width, kLetterDots.height};
    for_each_point(size, [&](Point dot) {
      if (((shape.dots >> to_index(size.area() - 1 - dot.y * size.width - dot.x)) & 1U) != 0)
        fill_box(picture, corner + Point{x, 0} + dot * scale, {scale, scale}, style.colour);
    });
    x += (shape.width + 1) * scale;
  }
}

}  // namespace grotto

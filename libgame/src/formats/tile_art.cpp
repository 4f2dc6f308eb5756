#include "formats/tile_art.hpp"

#include <algorithm>

#include "formats/tile_sprites.hpp"

namespace grotto {
namespace {

struct Ink {
  char letter;
  Rgb colour;
};

constexpr auto kInks = std::to_array<Ink>({
    {'.', {27, 24, 38}},    {',', {37, 33, 51}},    {'k', {12, 10, 19}},   {'w', {250, 248, 240}},
    {'G', {198, 202, 214}}, {'g', {146, 151, 170}}, {'d', {94, 98, 120}},  {'D', {58, 60, 80}},
    {'R', {255, 134, 110}}, {'r', {224, 66, 62}},   {'m', {146, 38, 54}},  {'o', {246, 144, 44}},
    {'q', {184, 84, 32}},   {'Y', {255, 244, 168}}, {'y', {250, 210, 66}}, {'O', {200, 136, 34}},
    {'v', {196, 244, 128}}, {'l', {108, 204, 80}},  {'L', {44, 130, 68}},  {'C', {196, 248, 255}},
    {'c', {88, 214, 244}},  {'b', {54, 128, 226}},  {'B', {36, 72, 156}},  {'i', {240, 184, 252}},
    {'p', {196, 108, 232}}, {'P', {120, 62, 176}},  {'t', {204, 150, 90}}, {'n', {156, 104, 58}},
    {'u', {116, 74, 46}},   {'N', {92, 57, 39}},    {'U', {62, 38, 32}},   {'s', {248, 202, 160}},
    {'S', {208, 148, 112}}, {'f', {132, 128, 178}}, {'e', {98, 94, 144}},  {'E', {74, 70, 114}},
    {'F', {46, 42, 74}},
});

// For each hue, the inks that stand in for 1, 2 and 3.
constexpr std::array<std::string_view, kHueNames.size()> kHueInks{"wGw", "rmR", "oqy", "yOY", "lLv",
                                                                  "cbC", "bBc", "pPi", "nNt", "gdG"};

constexpr bool has_every_tile_in_order() {
  for (std::size_t index = 0; index < kTileCount; ++index) {
    const sprites::TileSprite& sprite = sprites::kOfTiles[index];
    if (slot(sprite.tile) != index || sprite.rows.size() != slot(kSpriteSide) * (kSpriteSide + 1))
      return false;
  }
  return true;
}
static_assert(has_every_tile_in_order());

using Dots = std::array<Rgb, slot(kSpriteSide) * kSpriteSide>;

Point before_turning(Point dot, Direction facing) {
  for (std::size_t turn = 0; turn < slot(facing) % 4; ++turn) dot = {dot.y, kSpriteSide - 1 - dot.x};
  return dot;
}

char buried_ink(char letter) {
  constexpr std::string_view kLit = "feEFgdD";
  constexpr std::string_view kDim = "eEF,dDF";
  const std::size_t index = kLit.find(letter);
  return index == std::string_view::npos ? letter : kDim[index];
}

Dots dots_of(const Figure& figure) {
  Dots dots;
  for_each_point({kSpriteSide, kSpriteSide}, [&](Point dot) {
    const Point from = before_turning(dot, figure.facing);
    char letter = figure.rows[slot(from.y * (kSpriteSide + 1) + 1 + from.x)];
    if (letter >= '1' && letter <= '3') letter = kHueInks[slot(figure.hue)][slot(letter - '1')];
    dots[slot(dot.y * kSpriteSide + dot.x)] = art_ink(figure.is_buried ? buried_ink(letter) : letter);
  });
  return dots;
}

// The ground is left out of the mean, so that a small piece stays bright on a huge board.
Rgb blend(const Dots& dots, Point first, int side) {
  const Rgb ground = art_ink('.');
  int red = 0;
  int green = 0;
  int blue = 0;
  int count = 0;
  for_each_point({side, side}, [&](Point p) {
    const Rgb dot = dots[slot((first.y + p.y) * kSpriteSide + first.x + p.x)];
    if (dot == ground) return;
    red += dot.red;
    green += dot.green;
    blue += dot.blue;
    ++count;
  });
  if (count * 4 < side * side) return ground;
  const auto mean = [&](int sum) { return static_cast<std::uint8_t>(sum / count); };
  return {mean(red), mean(green), mean(blue)};
}

}  // namespace

Rgb art_ink(char letter) {
  static constexpr auto kByLetter = [] {
    std::array<Rgb, 128> colours{};
    for (const Ink& ink : kInks) colours[slot(ink.letter)] = ink.colour;
    return colours;
  }();
  return kByLetter.at(slot(letter));
}

std::vector<Rgb> art_palette() {
  std::vector<Rgb> colours(kInks.size());
  std::transform(kInks.begin(), kInks.end(), colours.begin(), [](Ink ink) { return ink.colour; });
  return colours;
}

Figure figure_of(Tile tile, Direction facing) {
  return {is_diagonal(facing) ? sprites::kSlantedArrow : sprites::kOfTiles[slot(tile)].rows, Hue::Blue,
          facing};
}

void draw_figure(Picture& picture, const Figure& figure, Point corner, int pixels) {
  const Dots dots = dots_of(figure);
  const int across = std::min(pixels, kSpriteSide);
  const int merged = kSpriteSide / across;
  const int scale = pixels / across;
  for_each_point({across, across}, [&](Point p) {
    fill_box(picture, corner + p * scale, {scale, scale}, blend(dots, p * merged, merged));
  });
}

void draw_tile(Picture& picture, Tile tile, Point corner, int scale) {
  draw_figure(picture, figure_of(tile), corner, scale * kSpriteSide);
}

}  // namespace grotto

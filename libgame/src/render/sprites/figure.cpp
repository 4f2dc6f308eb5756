#include "render/sprites/figure.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "render/sprites/bitmap_font.hpp"
#include "render/sprites/tile_sprites.hpp"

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
  for (std::size_t index = 0; index < kTiles.size(); ++index) {
    const sprites::TileSprite& sprite = sprites::kOfTiles[index];
    if (to_index(sprite.tile) != index || sprite.rows.size() != to_index(kSpriteSide) * (kSpriteSide + 1))
      return false;
  }
  return true;
}
static_assert(has_every_tile_in_order());

char buried_ink(char letter) {
  constexpr std::string_view kLit = "feEFgdD";
  constexpr std::string_view kDim = "eEF,dDF";
  const std::size_t index = kLit.find(letter);
  return index == std::string_view::npos ? letter : kDim[index];
}

// Toward black below 100 percent, and toward white above.
Rgb lit(Rgb colour, int percent) {
  const auto part = [&](int level) {
    return static_cast<std::uint8_t>(
        percent <= 100 ? level * percent / 100 : level + (255 - level) * std::min(percent - 100, 100) / 100);
  };
  return {part(colour.red), part(colour.green), part(colour.blue)};
}

Rgb colour_ink(Colour colour, std::size_t which) {
  constexpr std::array kLight{100, 66, 145};
  return colour.name ? art_ink(kHueInks[to_index(*colour.name)][which]) : lit(colour.rgb, kLight[which]);
}

// The commonest ink becomes the colour itself, and the others keep their distance from it in brightness.
void dye(Image& image, Rgb colour) {
  const std::vector<Rgb> inks = colours_in(image);
  for_each_point(image.size(), [&](Point p) {
    if (std::optional<Rgb>& pixel = image[p])
      pixel = lit(colour, std::max(15, 100 + (pixel->brightness() - inks.front().brightness()) * 2 / 3));
  });
}

// The light comes from the top left, as it does in the sprites.
void paint_edges(Image& image, const Figure& figure) {
  const auto paint = [&](Direction side, Point corner, Size dots, char ink) {
    if ((figure.edges >> to_index(side) & 1U) == 0) return;
    for_each_point(dots, [&](Point p) {
      image[corner + p] = figure.is_dyed && figure.colour
                              ? lit(figure.colour->rgb, 100 + (art_ink(ink).brightness() - 90) / 2)
                              : art_ink(ink);
    });
  };
  if (figure.is_ground) {
    paint(Direction::Up, {}, {kSpriteSide, 3}, 'k');
    paint(Direction::Left, {}, {2, kSpriteSide}, 'k');
    paint(Direction::UpLeft, {}, {2, 3}, 'k');
  } else {
    paint(Direction::Left, {}, {1, kSpriteSide}, 'n');
    paint(Direction::Right, {kSpriteSide - 1, 0}, {1, kSpriteSide}, 'N');
    paint(Direction::Up, {}, {kSpriteSide, 1}, 't');
    paint(Direction::Down, {0, kSpriteSide - 2}, {kSpriteSide, 2}, 'U');
  }
}

Image image_of_label(std::string_view label) {
  Picture picture({kSpriteSide, kSpriteSide});
  draw_words(picture, label, {4, 3}, kSpriteSide - 4, {art_ink('g'), 2});
  Image image(picture.size());
  for_each_point(image.size(), [&](Point p) {
    if (picture[p] != Rgb()) image[p] = picture[p];
  });
  return image;
}

Image built_in_image(const Figure& figure) {
  if (!figure.label.empty()) return image_of_label(figure.label);
  Image image({kSpriteSide, kSpriteSide});
  for_each_point(image.size(), [&](Point dot) {
    const char letter =
        figure.rows.empty() ? '.' : figure.rows[to_index(dot.y * (kSpriteSide + 1) + 1 + dot.x)];
    if (letter >= '1' && letter <= '3') {
      image[dot] = colour_ink(figure.colour.value_or(Colour::of(Hue::Blue)), to_index(letter - '1'));
    } else if (letter != '.' || figure.is_ground) {
      image[dot] = art_ink(figure.is_buried && !figure.is_dyed ? buried_ink(letter) : letter);
    }
  });
  if (figure.is_dyed && figure.colour && figure.rows.find('1') == std::string_view::npos)
    dye(image, lit(figure.colour->rgb, figure.is_buried ? 70 : 100));
  paint_edges(image, figure);
  return image;
}

// What is clear is left out of the mean, so that a small piece stays bright on a huge board.
std::optional<Rgb> mean_of(const Image& image, Point first, Size size) {
  std::array<int, 3> sums{};
  int count = 0;
  for_each_point(size, [&](Point p) {
    const std::optional<Rgb> dot = image[first + p];
    if (!dot) return;
    sums = {sums[0] + dot->red, sums[1] + dot->green, sums[2] + dot->blue};
    ++count;
  });
  if (count == 0 || count * 4 < size.area()) return std::nullopt;
  const auto mean = [&](std::size_t part) { return static_cast<std::uint8_t>(sums[part] / count); };
  return Rgb{mean(0), mean(1), mean(2)};
}

}  // namespace

std::uint64_t Figure::key() const {
  // Drawings and art are told apart by where they lie.
  Digest digest;
  digest.add(reinterpret_cast<std::uintptr_t>(rows.data())).add(reinterpret_cast<std::uintptr_t>(art));
  digest.add(paired(colour ? colour->rgb.packed() + 1 : 0,
                    to_index(facing) << 16U | to_index(edges) << 8U | to_index(is_dyed) << 2U |
                        to_index(is_buried) << 1U | to_index(is_ground)));
  return label.empty() ? digest.value() : digest.add(label).value();
}

Rgb art_ink(char letter) {
  static constexpr auto kByLetter = [] {
    std::array<Rgb, 128> colours{};
    for (const Ink& ink : kInks) colours[to_index(ink.letter)] = ink.colour;
    return colours;
  }();
  return kByLetter.at(to_index(letter));
}

std::vector<Rgb> art_palette() {
  std::vector<Rgb> colours(kInks.size());
  std::transform(kInks.begin(), kInks.end(), colours.begin(), [](Ink ink) { return ink.colour; });
  return colours;
}

Figure figure_of(Tile tile, Direction facing) {
  return {.rows = is_diagonal(facing) ? sprites::kSlantedArrow : sprites::kOfTiles[to_index(tile)].rows,
          .facing = facing,
          .is_ground = tile == Tile::Floor};
}

Image image_of(const Figure& figure, std::size_t frame) {
  const Image upright = figure.art != nullptr && !figure.art->sprite.empty() ? figure.art->sprite.image(frame)
                                                                             : built_in_image(figure);
  // A diagonal drawing faces up and to the right.
  const Direction drawn = is_diagonal(figure.facing) ? Direction::UpRight : Direction::Up;
  Image image(upright.size());
  for_each_point(image.size(), [&](Point dot) {
    Point from = dot;
    for (Direction way = drawn; way != figure.facing; way = turned(way, Turn::Right))
      from = {from.y, image.width() - 1 - from.x};
    image[dot] = upright[from] || !figure.is_ground ? upright[from] : art_ink('.');
  });
  return image;
}

void draw_image(Picture& picture, const Image& image, Point corner, int pixels) {
  const auto dot_at = [&](int pixel) { return pixel * image.width() / pixels; };
  for_each_point({pixels, pixels}, [&](Point p) {
    const Point first{dot_at(p.x), dot_at(p.y)};
    const Size dots{std::max(1, dot_at(p.x + 1) - first.x), std::max(1, dot_at(p.y + 1) - first.y)};
    if (const std::optional<Rgb> colour = mean_of(image, first, dots); colour && picture.contains(corner + p))
      picture[corner + p] = *colour;
  });
}

void draw_figure(Picture& picture, const Figure& figure, Point corner, int pixels) {
  fill_box(picture, corner, {pixels, pixels}, art_ink('.'));
  draw_image(picture, image_of(figure), corner, pixels);
}

}  // namespace grotto

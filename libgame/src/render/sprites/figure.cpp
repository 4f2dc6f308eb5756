#include "render/sprites/figure.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "render/sprites/bitmap_font.hpp"

namespace grotto {
namespace {

// Toward black below 100 percent, and toward white above.
Rgb lit(Rgb colour, int percent) {
  const auto part = [&](int level) {
    return static_cast<std::uint8_t>(
        percent <= 100 ? level * percent / 100 : level + (255 - level) * std::min(percent - 100, 100) / 100);
  };
  return {part(colour.red), part(colour.green), part(colour.blue)};
}

std::array<Rgb, 3> tints_for(Colour colour) {
  if (colour.name) return tints_of(*colour.name);
  return {colour.rgb, lit(colour.rgb, 66), lit(colour.rgb, 145)};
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
  const auto paint = [&](Direction side, Point corner, Size dots, std::string_view name) {
    if ((figure.edges >> to_index(side) & 1U) == 0) return;
    const Rgb ink = art_ink(name);
    for_each_point(dots, [&](Point p) {
      image[corner + p] =
          figure.is_dyed && figure.colour ? lit(figure.colour->rgb, 100 + (ink.brightness() - 90) / 2) : ink;
    });
  };
  if (figure.is_ground) {
    paint(Direction::Up, {}, {kSpriteSide, 3}, "black");
    paint(Direction::Left, {}, {2, kSpriteSide}, "black");
    paint(Direction::UpLeft, {}, {2, 3}, "black");
  } else {
    paint(Direction::Left, {}, {1, kSpriteSide}, "brown");
    paint(Direction::Right, {kSpriteSide - 1, 0}, {1, kSpriteSide}, "dark brown");
    paint(Direction::Up, {}, {kSpriteSide, 1}, "tan");
    paint(Direction::Down, {0, kSpriteSide - 2}, {kSpriteSide, 2}, "dark earth");
  }
}

Image image_of_label(std::string_view label) {
  Picture picture({kSpriteSide, kSpriteSide});
  draw_words(picture, label, {4, 3}, kSpriteSide - 4, {art_ink("grey"), 2});
  Image image(picture.size());
  for_each_point(image.size(), [&](Point p) {
    if (picture[p] != Rgb()) image[p] = picture[p];
  });
  return image;
}

Image image_of_drawing(const Drawing& drawing, const Figure& figure) {
  PixelArt sprite = drawing.sprite;
  if (figure.is_buried && !figure.is_dyed)
    std::transform(sprite.palette.begin(), sprite.palette.end(), sprite.palette.begin(), buried_ink);
  if (drawing.is_tinted) {
    const std::array<Rgb, 3> tints = tints_for(figure.colour.value_or(Colour::of(Hue::Blue)));
    std::copy(tints.begin(), tints.end(), sprite.palette.begin());
  }
  return sprite.image(0);
}

Image built_in_image(const Figure& figure) {
  if (!figure.label.empty()) return image_of_label(figure.label);
  Image image = figure.drawing != nullptr ? image_of_drawing(*figure.drawing, figure)
                                          : Image({kSpriteSide, kSpriteSide});
  if (figure.is_ground) {
    const Rgb floor = art_ink("floor");
    for_each_point(image.size(), [&](Point dot) { image[dot] = image[dot].value_or(floor); });
  }
  if (figure.is_dyed && figure.colour && (figure.drawing == nullptr || !figure.drawing->is_tinted))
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
  digest.add(reinterpret_cast<std::uintptr_t>(drawing)).add(reinterpret_cast<std::uintptr_t>(art));
  digest.add(paired(colour ? colour->rgb.packed() + 1 : 0,
                    to_index(facing) << 16U | to_index(edges) << 8U | to_index(is_dyed) << 2U |
                        to_index(is_buried) << 1U | to_index(is_ground)));
  return label.empty() ? digest.value() : digest.add(label).value();
}

Figure figure_of(Tile tile, Direction facing) {
  return {.drawing = is_diagonal(facing) ? &drawing_named(mark_drawings(), "slanted arrow")
                                         : &tile_drawings()[to_index(tile)],
          .facing = facing,
          .is_ground = tile == Tile::Floor};
}

Image image_of(const Figure& figure, std::size_t frame) {
  const Image upright = figure.art != nullptr && !figure.art->sprite.empty() ? figure.art->sprite.image(frame)
                                                                             : built_in_image(figure);
  // A diagonal drawing faces up and to the right.
  const Direction drawn = is_diagonal(figure.facing) ? Direction::UpRight : Direction::Up;
  const Rgb floor = art_ink("floor");
  Image image(upright.size());
  for_each_point(image.size(), [&](Point dot) {
    Point from = dot;
    for (Direction way = drawn; way != figure.facing; way = turned(way, Turn::Right))
      from = {from.y, image.width() - 1 - from.x};
    image[dot] = upright[from] || !figure.is_ground ? upright[from] : floor;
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
  fill_box(picture, corner, {pixels, pixels}, art_ink("floor"));
  draw_image(picture, image_of(figure), corner, pixels);
}

}  // namespace grotto

#include "formats/tiled/tile_images.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "model/sprite_fitting.hpp"

namespace grotto {
namespace {

bool is_length_in(const Image& image, std::int64_t length, std::int64_t least) {
  return length >= least && length <= std::max(image.width(), image.height());
}

std::optional<TiledRectangle> place_on_sheet(const TiledSheet& sheet, std::int64_t id, const Image& image) {
  if (!is_length_in(image, sheet.tile_width, 1) || !is_length_in(image, sheet.tile_height, 1) ||
      !is_length_in(image, sheet.margin, 0) || !is_length_in(image, sheet.spacing, 0))
    return std::nullopt;
  const std::int64_t columns =
      is_length_in(image, sheet.columns, 1)
          ? sheet.columns
          : (image.width() - sheet.margin + sheet.spacing) / (sheet.tile_width + sheet.spacing);
  if (columns < 1 || id < 0 || !is_length_in(image, id / columns, 0)) return std::nullopt;
  return TiledRectangle{sheet.margin + id % columns * (sheet.tile_width + sheet.spacing),
                        sheet.margin + id / columns * (sheet.tile_height + sheet.spacing), sheet.tile_width,
                        sheet.tile_height};
}

// A sprite's frames are all shown for the same time, so a long one is repeated.
std::vector<std::int64_t> tiles_shown(const std::vector<TiledFrame>& animation) {
  constexpr std::int64_t kPageFrameMilliseconds = 220;
  constexpr auto kMost = static_cast<std::int64_t>(PixelArt::kMostFrames);
  const auto is_shorter = [](const TiledFrame& a, const TiledFrame& b) {
    return a.milliseconds < b.milliseconds;
  };
  const std::int64_t unit = std::max(
      kPageFrameMilliseconds, std::min_element(animation.begin(), animation.end(), is_shorter)->milliseconds);
  const std::int64_t count = std::min(std::ssize(animation), kMost);
  std::int64_t spare = kMost - count;
  std::vector<std::int64_t> tiles;
  for (std::int64_t index = 0; index < count; ++index) {
    const TiledFrame& frame = animation[to_index(index * std::ssize(animation) / count)];
    const std::int64_t repeats = std::clamp<std::int64_t>(frame.milliseconds / unit - 1, 0, spare);
    spare -= repeats;
    tiles.insert(tiles.end(), to_index(1 + repeats), frame.tile);
  }
  return tiles;
}

Image flipped_image(const Image& image, Gid flips) {
  const bool swaps = (flips & kFlippedDiagonally) != 0;
  Image flipped(swaps ? Size{image.height(), image.width()} : image.size());
  for_each_point(flipped.size(), [&](Point p) {
    const Point from{(flips & kFlippedHorizontally) != 0 ? flipped.width() - 1 - p.x : p.x,
                     (flips & kFlippedVertically) != 0 ? flipped.height() - 1 - p.y : p.y};
    flipped[p] = image[swaps ? Point{from.y, from.x} : from];
  });
  return flipped;
}

}  // namespace

void TileImages::count_pixels(std::size_t count, const TiledTilesetEntry& tileset) {
  pixels_ += count;
  if (pixels_ > kMostImagePixels)
    fail_over_limit(map_.at(tileset.offset), kMostImagePixels, "pixels in the tilesets' images",
                    "use smaller ones");
}

const Image* TileImages::open(const TiledTilesetEntry& tileset, const std::string& name) {
  if (name.empty()) return nullptr;
  const Place place = map_.at(tileset.offset);
  const Path from_map = Path(tileset.source).parent_path() / name;
  const Path file = files_.find(from_map, place);
  const bool is_there = files_.resolver().is_file(file);
  if (!is_there || !files_.may_publish(file)) {
    if (refused_.insert(file).second)
      losses_.add(is_there ? TiledLoss::DistantImage : TiledLoss::MissingImage, from_map.string(),
                  tileset.offset);
    return nullptr;
  }
  if (std::exchange(opened_, file) != file) {
    ImageFile read = extension_of(file) == ".png" ? files_.resolver().read_image(file)
                                                  : ImageFile{.fault = "its name does not end in .png"};
    // One that breaks off may have taken as long as the largest.
    count_pixels(read.bytes + (read.fault.empty() || read.bytes == 0 ? read.image.cells().size()
                                                                     : kMostImagePixels / 16),
                 tileset);
    image_ = std::move(read.image);
    if (!read.fault.empty() && refused_.insert(file).second)
      warnings_.add(
          place,
          fmt::format("the image '{}' cannot be read ({}), so its tiles have the usual art; save it as a PNG",
                      excerpt(name), read.fault));
  }
  return image_.cells().empty() ? nullptr : &image_;
}

std::optional<Image> TileImages::picture_of(const TiledTilesetEntry& tileset, std::int64_t id) {
  const TiledSheet& sheet = tileset.contents.sheet;
  const auto tile = tileset.contents.tiles.find(id);
  const bool has_own = tile != tileset.contents.tiles.end() && !tile->second.image.empty();
  const std::string& name = has_own ? tile->second.image : sheet.image;
  const Image* const whole = open(tileset, name);
  if (whole == nullptr) return std::nullopt;
  const std::optional<TiledRectangle> part = has_own ? tile->second.part : place_on_sheet(sheet, id, *whole);
  if (!part || std::min({part->x, part->y, part->width, part->height}) < 0 || part->x >= whole->width() ||
      part->y >= whole->height()) {
    if (refused_.insert(opened_).second) losses_.add(TiledLoss::BeyondImage, name, tileset.offset);
    return std::nullopt;
  }
  const auto within = [](std::int64_t length, std::int64_t room) {
    return static_cast<int>(length == 0 ? room : std::min(length, room));
  };
  const Size size{within(part->width, whole->width() - part->x),
                  within(part->height, whole->height() - part->y)};
  // It is padded to a square.
  count_pixels(to_index(std::max(size.width, size.height) * std::max(size.width, size.height)), tileset);
  Image image = cut_from(*whole, {static_cast<int>(part->x), static_cast<int>(part->y)}, size);
  if (const auto clear =
          Colour::parse((sheet.clear_colour.starts_with('#') ? "" : "#") + sheet.clear_colour)) {
    for_each_point(size, [&](Point p) {
      if (image[p] == clear->rgb) image[p].reset();
    });
  }
  return image;
}

std::optional<PixelArt> TileImages::sprite_of(const TiledTilesetEntry& tileset, std::int64_t id, Gid flips) {
  const auto tile = tileset.contents.tiles.find(id);
  const bool is_animated = tile != tileset.contents.tiles.end() && !tile->second.animation.empty();
  std::vector<Image> frames;
  for (const std::int64_t shown : is_animated ? tiles_shown(tile->second.animation) : std::vector{id}) {
    if (const std::optional<Image> picture = picture_of(tileset, shown))
      frames.push_back(flipped_image(*picture, flips));
  }
  if (frames.empty()) return std::nullopt;
  return fitted_sprite(frames);
}

}  // namespace grotto

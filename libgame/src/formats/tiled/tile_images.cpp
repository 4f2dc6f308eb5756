#include "formats/tiled/tile_images.hpp"

#include <fmt/core.h>

#include "base/input_budget.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace grotto {

void TileImages::count_pixels(std::size_t count, const Place& place) {
  pixels_ += count;
  if (pixels_ > kMostImagePixels)
    fail_over_limit(place, kMostImagePixels, "pixels in the tilesets' images", "use smaller ones");
}

const Image* TileImages::open(const TiledTilesetEntry& tileset, const std::string& name, const Place& place,
                              Warnings& warnings) {
  if (name.empty() || name.find('\0') != std::string::npos) return nullptr;
  check_path_length(name, place);
  const Path file = map_.resolver().real_path(map_.real_folder() / Path(tileset.source).parent_path() / name);
  if (!lies_beneath(file, map_.real_folder().parent_path()) || !map_.resolver().is_file(file)) return nullptr;
  if (std::exchange(opened_, file) != file) {
    ImageFile read = extension_of(file) == ".png" ? map_.resolver().read_image(file)
                                                  : ImageFile{.fault = "its name does not end in .png"};
    // One that breaks off may have taken as long as the largest.
    count_pixels(read.bytes + (read.fault.empty() || read.bytes == 0 ? read.image.cells().size()
                                                                     : kMostImagePixels / 16),
                 place);
    image_ = std::move(read.image);
    if (!read.fault.empty())
      warnings.add(
          place,
          fmt::format("the image '{}' cannot be read ({}), so its tiles have the usual art; save it as a PNG",
                      excerpt(name), read.fault));
  }
  return image_.cells().empty() ? nullptr : &image_;
}

std::optional<PixelArt> TileImages::sprite_of(const TiledTilesetEntry& tileset, std::int64_t id,
                                              const TiledTile& tile, const Place& place, Warnings& warnings) {
  const TiledSheet& sheet = tileset.contents.sheet;
  const Image* const whole = open(tileset, tile.image.empty() ? sheet.image : tile.image, place, warnings);
  if (whole == nullptr) return std::nullopt;
  if (!tile.image.empty()) {
    count_pixels(whole->cells().size(), place);
    return PixelArt::like(*whole);
  }

  const auto fits = [&](std::int64_t length, std::int64_t least) {
    return length >= least && length <= std::max(whole->width(), whole->height());
  };
  if (!fits(sheet.tile_width, 1) || !fits(sheet.tile_height, 1) || !fits(sheet.margin, 0) ||
      !fits(sheet.spacing, 0))
    return std::nullopt;
  const std::int64_t columns =
      (whole->width() - sheet.margin + sheet.spacing) / (sheet.tile_width + sheet.spacing);
  if (columns < 1 || !fits(id / columns, 0) || id < 0) return std::nullopt;
  const Point corner{static_cast<int>(sheet.margin + id % columns * (sheet.tile_width + sheet.spacing)),
                     static_cast<int>(sheet.margin + id / columns * (sheet.tile_height + sheet.spacing))};
  const Size size{static_cast<int>(sheet.tile_width), static_cast<int>(sheet.tile_height)};
  if (!whole->contains(corner + Point{size.width - 1, size.height - 1})) return std::nullopt;
  count_pixels(to_index(size.area()), place);
  Image image(size);

  const std::optional<Colour> clear =
      Colour::parse((sheet.clear_colour.starts_with('#') ? "" : "#") + sheet.clear_colour);
  for_each_point(image.size(), [&](Point p) {
    if (!clear || (*whole)[corner + p] != clear->rgb) image[p] = (*whole)[corner + p];
  });
  return PixelArt::like(image);
}

}  // namespace grotto

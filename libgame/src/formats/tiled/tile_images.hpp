#pragma once

#include <map>
#include <optional>
#include <string>

#include "formats/tiled/document.hpp"

namespace grotto {

// The pictures of a map's named tiles, to serve as their art.
class TileImages {
 public:
  explicit TileImages(SourceFile map) : map_(std::move(map)) {}

  // Nothing if the picture is not there: a map still plays without its images. One that is there and cannot
  // be used gets a warning.
  std::optional<PixelArt> sprite_of(const TiledTilesetEntry& tileset, std::int64_t id, const TiledTile& tile,
                                    const Place& place, Warnings& warnings);

 private:
  const Image* open(const TiledTilesetEntry& tileset, const std::string& name, const Place& place,
                    Warnings& warnings);

  // Counts those that are decoded and those that are cut out, and a byte of a file as one.
  void count_pixels(std::size_t count, const Place& place);

  static constexpr std::size_t kMostImagePixels = std::size_t{64} << 20U;

  SourceFile map_;
  std::size_t pixels_ = 0;
  // Only the latest, since a sheet may take many megabytes.
  Path opened_;
  Image image_;
};

}  // namespace grotto

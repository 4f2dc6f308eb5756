#pragma once

#include <optional>
#include <set>
#include <string>

#include "formats/tiled/losses.hpp"
#include "formats/tiled/neighbours.hpp"

namespace grotto {

// The pictures of a map's tiles, to serve as their art.
class TileImages {
 public:
  TileImages(const TiledSource& map, Warnings& warnings)
      : map_(map), files_(map.file(), warnings), warnings_(warnings) {}

  // With its animation, and laid as the flips say. Nothing if the picture is not there: a map still plays
  // without its images. Throws InputError.
  std::optional<PixelArt> sprite_of(const TiledTilesetEntry& tileset, std::int64_t id, Gid flips);
  // Names the images that are missing, too small, or not for the map to use.
  void report() const { losses_.report(map_, warnings_); }

 private:
  const Image* open(const TiledTilesetEntry& tileset, const std::string& name);
  std::optional<Image> picture_of(const TiledTilesetEntry& tileset, std::int64_t id);
  // Counts those that are decoded and those that are cut out, and a byte of a file as one.
  void count_pixels(std::size_t count, const TiledTilesetEntry& tileset);

  static constexpr std::size_t kMostImagePixels = std::size_t{64} << 20U;

  const TiledSource& map_;
  TiledNeighbours files_;
  Warnings& warnings_;
  TiledLosses losses_;
  // Those that have had their warning.
  std::set<Path> refused_;
  std::size_t pixels_ = 0;
  // Only the latest, since a sheet may take many megabytes.
  Path opened_;
  Image image_;
};

}  // namespace grotto

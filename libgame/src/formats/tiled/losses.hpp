#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/tiled/document.hpp"

namespace grotto {

inline constexpr std::string_view kHowToNameTiles =
    "to name a tile, select it in Tiled's tileset editor and set its class (or type) to a piece's name, such "
    "as wall, floor, hero, diamond or closed exit";

// What importing a map drops or guesses, the gravest first.
enum class TiledLoss : std::uint8_t {
  MissingTileset,
  DistantTileset,
  GuessedIds,
  UnknownClass,
  Decoration,
  Shape,
  Template,
  OffMap,
  Covered,
  Oversized,
  Shifted,
  Hidden,
  ImageLayer,
  Properties,
};

// A map may have thousands of each kind, so each is counted, and told once with its first few names.
class TiledLosses {
 public:
  void add(TiledLoss loss, std::string_view name, std::size_t offset, long long count = 1);
  void report(const TiledSource& source, Warnings& warnings) const;
  // For an error, which comes without warnings: in brackets, those that may be why a piece is missing.
  std::string likely_causes() const;

 private:
  struct Tally {
    long long count = 0;
    std::vector<std::string> names;
    std::size_t offset = 0;
  };

  static std::string worded(TiledLoss loss, const Tally& tally);

  std::map<TiledLoss, Tally> tallies_;
};

}  // namespace grotto

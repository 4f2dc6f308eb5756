#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/tiled/document.hpp"

namespace grotto {

inline constexpr std::string_view kHowToNameTiles =
    "to name a tile, select it in Tiled's tileset editor and set its class (or type) to a piece's name, such "
    "as wall, floor, hero, diamond or closed exit";

// "Closed_Exit", "closed-exit" and "ClosedExit" are one name.
std::string folded_name(std::string_view name);
// The stock mechanic that brings a tile of this class.
std::optional<std::string> stock_with_tile(std::string_view class_name);
// "the stock has such tiles: add crates to the map's property 'mechanics'"
std::string how_to_get_stock(const std::set<std::string>& mechanics);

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
  MissingImage,
  BeyondImage,
  DistantImage,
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
  // The mechanics that would give unknown classes a meaning.
  std::set<std::string> stock_;
};

}  // namespace grotto

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "model/board.hpp"

// What importing and exporting Tiled maps agree on.
namespace grotto {

// The tile for each id. Exported maps hold these numbers, so only ever append.
inline constexpr std::array kTiledIds = [] {
  using enum Tile;
  return std::array{
      Floor,          Border,  Dirt,        Hero,       Hero,      Hero, Butterfly, Guardian, EggBlast,
      FadingEggBlast, Blast,   FadingBlast, Amoeba,     MagicWall, Egg,  Egg,       Egg,      Egg,
      Wall,           Diamond, Rock,        ClosedExit, OpenExit,  Hero, Hero,      Gate,     Patroller,
      Sidewalker,     Bomb,    LitBomb,     Balloon,    Spike,     Fire, Entry,     Monster,  Trap,
      Quiver,         Charge,  Arrow};
}();
// The ids below this are Rockfall's.
inline constexpr std::size_t kRockfallIdCount = 33;

constexpr std::uint32_t tiled_id(Tile tile) {
  return static_cast<std::uint32_t>(std::find(kTiledIds.begin(), kTiledIds.end(), tile) - kTiledIds.begin());
}

static_assert(std::all_of(kTiles.begin(), kTiles.end(), [](const TileInfo& row) {
  return has(row.tile, Trait::Catalogued) || tiled_id(row.tile) < kTiledIds.size();
}));

// A cell of a layer: a tileset's first id plus the tile's own, under four bits of flags. 0 is nothing.
using Gid = std::uint32_t;

inline constexpr Gid kFlippedHorizontally = 1U << 31U;
inline constexpr Gid kFlippedVertically = 1U << 30U;
inline constexpr Gid kFlippedDiagonally = 1U << 29U;
inline constexpr Gid kGidWithoutFlags = (1U << 28U) - 1;

// Where a picture that points that way points after the flips, which Tiled applies in this order.
constexpr Direction flipped_by(Gid gid, Direction direction) {
  Point way = delta(direction);
  if ((gid & kFlippedDiagonally) != 0) way = {way.y, way.x};
  if ((gid & kFlippedHorizontally) != 0) way.x = -way.x;
  if ((gid & kFlippedVertically) != 0) way.y = -way.y;
  return *std::find_if(kDirections.begin(), kDirections.end(),
                       [&](Direction one) { return delta(one) == way; });
}

// The flips that turn a picture which faces up. None can show a diagonal.
constexpr Gid flips_for(Direction facing) {
  switch (facing) {
    case Direction::Right: return kFlippedHorizontally | kFlippedDiagonally;
    case Direction::Down: return kFlippedHorizontally | kFlippedVertically;
    case Direction::Left: return kFlippedVertically | kFlippedDiagonally;
    default: return 0;
  }
}

// Every way to lay a tile: the turns, and then their mirror images.
inline constexpr std::array kFlips{
    flips_for(Direction::Up),   flips_for(Direction::Right),
    flips_for(Direction::Down), flips_for(Direction::Left),
    kFlippedHorizontally,       kFlippedVertically,
    kFlippedDiagonally,         kFlippedHorizontally | kFlippedVertically | kFlippedDiagonally};

inline constexpr const char* kTilesetName = "grotto-tiles";
// The second tileset of an export, for what its catalog adds.
inline constexpr const char* kOwnTilesetName = "level-pieces";
inline constexpr const char* kRockfallTilesetName = "rockfall-tiles";
// The file of the creatures and items that classes may name.
inline constexpr std::string_view kCatalogProperty = "catalog";
// The stock mechanics that it takes, with commas between.
inline constexpr std::string_view kMechanicsProperty = "mechanics";
// A map with this property is a whole board, and importing adds nothing to it.
inline constexpr std::string_view kFormatProperty = "grottoFormat";
// The tables of a .board, for what tiles and the other properties cannot say.
inline constexpr std::string_view kDetailsProperty = "grottoDetails";
// Those of them that have a row and a column.
inline constexpr std::array<std::string_view, 5> kPositionedTables{"zone", "door", "piece", "label", "sign"};
// A line of glyphs for each row, where the board has several for one thing.
inline constexpr std::string_view kGlyphsProperty = "grottoGlyphs";
// The name of a point in the cell from which those two count. Tiled moves it with the tiles in a resize.
inline constexpr const char* kOriginObject = "grottoOrigin";

}  // namespace grotto

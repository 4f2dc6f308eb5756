#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/geometry.hpp"

namespace grotto {

// Replay checksums and saves hold these numbers. Only ever append.
enum class Tile : std::uint8_t {
  Floor,
  Wall,
  Hero,
  Entry,
  ClosedExit,
  OpenExit,
  Diamond,
  Monster,
  Trap,
  Quiver,
  Charge,
  Arrow,
  Border,
  Dirt,
  Rock,
  Egg,
  Bomb,
  LitBomb,
  MagicWall,
  Gate,
  Balloon,
  Spike,
  Butterfly,
  Guardian,
  Sidewalker,
  Patroller,
  Amoeba,
  Fire,
  Blast,
  FadingBlast,
  EggBlast,
  FadingEggBlast,
  Item,
  LockedDoor,
  Water,
  // An object of the catalog. The seven values after it differ only in their traits, so that the step reads
  // those as it does any tile's.
  Own,
};

enum class Trait : std::uint16_t {
  None = 0,
  Walkable = 1U << 0U,         // a hero may step in
  MonsterPassable = 1U << 1U,  // a monster's path may cross it
  Round = 1U << 2U,            // loose pieces roll off it
  Loose = 1U << 3U,            // gravity moves it
  Pushable = 1U << 4U,
  Restless = 1U << 5U,  // takes a turn in every scan
  Enemy = 1U << 6U,     // a cave creature
  Loot = 1U << 7U,      // counts toward the exit
  Grabbable = 1U << 8U,
  Faces = 1U << 9U,
  Transient = 1U << 10U,   // arises in play; the editor's palette leaves it out
  Catalogued = 1U << 11U,  // only a catalog or a lock brings it; its glyph in a file does not
};

constexpr Trait operator|(Trait a, Trait b) { return static_cast<Trait>(to_index(a) | to_index(b)); }

constexpr bool overlap(Trait a, Trait b) { return (to_index(a) & to_index(b)) != 0; }

struct TileInfo {
  Tile tile;
  char glyph;
  std::string_view name;
  Trait traits;
  std::string_view help;
};

inline constexpr std::array kTiles = [] {
  using enum Trait;
  constexpr Trait kCaveCreature = Enemy | Restless | Faces;
  constexpr Trait kTreasure = Walkable | Round | Loose | Loot | Grabbable;
  return std::to_array<TileInfo>({
      {Tile::Floor, ' ', "floor", Walkable | MonsterPassable, "open ground"},
      {Tile::Wall, 'X', "wall", Round, "only a blast breaks it"},
      {Tile::Hero, 'J', "hero", MonsterPassable, "you"},
      {Tile::Entry, '+', "entry", Walkable | Round, "back to the stage before"},
      {Tile::ClosedExit, '-', "closed exit", Round, "diamonds open it"},
      {Tile::OpenExit, '+', "open exit", Walkable | Round, "the way on"},
      {Tile::Diamond, '$', "diamond", kTreasure | MonsterPassable, "counts toward the exit"},
      {Tile::Monster, 's', "monster", MonsterPassable, "chases; rests every third step"},
      {Tile::Trap, 'o', "trap", Walkable | MonsterPassable, "kills who steps on it, once"},
      {Tile::Quiver, ':', "quiver", Walkable | MonsterPassable, "five arrows"},
      {Tile::Charge, '*', "charge", Walkable | MonsterPassable, "one teleport"},
      {Tile::Arrow, '~', "arrow", Walkable | MonsterPassable | Restless | Faces | Transient,
       "flies a cell each step"},
      {Tile::Border, '#', "border", None, "nothing breaks it"},
      {Tile::Dirt, '.', "dirt", Walkable | Grabbable, "dig it; it holds things up"},
      {Tile::Rock, 'O', "rock", Round | Loose | Pushable, "falls, rolls, can be pushed"},
      {Tile::Egg, 'e', "egg", kTreasure | Restless, "counts as a diamond; hatches"},
      {Tile::Bomb, '!', "bomb", Loose | Pushable, "goes off when hit or dropped"},
      {Tile::LitBomb, '!', "lit bomb", Restless, "goes off next step"},
      {Tile::MagicWall, 'M', "magic wall", Round, "turns falling rock to diamond"},
      {Tile::Gate, 'D', "gate", Walkable | Round, "only heroes pass"},
      {Tile::Balloon, 'l', "balloon", Round | Loose | Pushable, "rises; bursts into a diamond"},
      {Tile::Spike, 'v', "spike", Round, "bursts balloons"},
      {Tile::Butterfly, 'b', "butterfly", kCaveCreature, "turns left; dies into eggs"},
      {Tile::Guardian, 'g', "guardian", kCaveCreature, "turns right; explodes"},
      {Tile::Sidewalker, 'w', "sidewalker", kCaveCreature, "walks to and fro; explodes"},
      {Tile::Patroller, 'p', "patroller", kCaveCreature, "turns when blocked; explodes"},
      {Tile::Amoeba, 'a', "amoeba", Restless, "grows; shut in, it is diamonds"},
      {Tile::Fire, '^', "fire", Restless, "burns dirt; deadly to enter"},
      {Tile::Blast, '%', "explosion", Restless | Transient, "clears in two steps"},
      {Tile::FadingBlast, '%', "fading explosion", Restless | Transient, "clears next step"},
      {Tile::EggBlast, '%', "egg explosion", Restless | Transient, "leaves an egg"},
      {Tile::FadingEggBlast, '%', "fading egg explosion", Restless | Transient, "leaves an egg next step"},
      {Tile::Item, '&', "item", Walkable | MonsterPassable | Transient | Catalogued, "walk on it to take it"},
      {Tile::LockedDoor, '-', "locked door", Round | Transient | Catalogued,
       "walk into it to learn what it needs"},
      {Tile::Water, '_', "water", Catalogued, "nothing crosses it; fish beside it"},
  });
}();

// The bits of a value's distance from Tile::Own.
inline constexpr std::array kOwnTraits{Trait::Loose, Trait::Round, Trait::Pushable};
inline constexpr std::size_t kTileCount = kTiles.size() + (1U << kOwnTraits.size());
inline constexpr TileInfo kOwnTileInfo{Tile::Own, '&', "piece", Trait::Catalogued, "one of the level's own"};

constexpr bool is_own(Tile tile) { return tile >= Tile::Own; }

constexpr Tile own_tile_with(Trait traits) {
  std::size_t value = to_index(Tile::Own);
  for (std::size_t bit = 0; bit < kOwnTraits.size(); ++bit)
    value += to_index(overlap(traits, kOwnTraits[bit])) << bit;
  return static_cast<Tile>(value);
}

// The step reads traits constantly, so they also stand in a table of their own.
inline constexpr auto kTileTraits = [] {
  std::array<Trait, kTileCount> traits{};
  for (const TileInfo& row : kTiles) traits[to_index(row.tile)] = row.traits;
  for (std::size_t bits = 0; kTiles.size() + bits < kTileCount; ++bits) {
    Trait& own = traits[kTiles.size() + bits] = kOwnTileInfo.traits;
    for (std::size_t bit = 0; bit < kOwnTraits.size(); ++bit) {
      if ((bits >> bit & 1U) != 0) own = own | kOwnTraits[bit];
    }
  }
  return traits;
}();

constexpr const TileInfo& info(Tile tile) { return is_own(tile) ? kOwnTileInfo : kTiles[to_index(tile)]; }

// Whether the tile has any of the traits.
constexpr bool has(Tile tile, Trait traits) { return overlap(kTileTraits[to_index(tile)], traits); }

// The first tile drawn with this glyph. `+` gives the entry; the board decides if it is one.
constexpr std::optional<Tile> tile_from_glyph(char32_t glyph) {
  if (glyph == 'u') return Tile::Trap;
  for (const TileInfo& row : kTiles) {
    if (static_cast<char32_t>(row.glyph) == glyph && !has(row.tile, Trait::Catalogued)) return row.tile;
  }
  return std::nullopt;
}

// Whether a catalog or a legend may give the glyph a meaning.
constexpr bool is_free_glyph(char glyph) {
  return glyph > ' ' && glyph <= '~' && !tile_from_glyph(static_cast<char32_t>(glyph)) &&
         std::string_view("\"'\\[&_").find(glyph) == std::string_view::npos;
}

constexpr bool is_masonry(Tile tile) { return tile == Tile::Wall || tile == Tile::Border; }

}  // namespace grotto

// What can stand in a cell, as mechanics see it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>
#include "base/geometry.hpp"
#include "model/art.hpp"
#include "model/catalog_rows.hpp"
#include "model/tile.hpp"

namespace grotto {

inline constexpr std::size_t kMostOwnTiles = 250;

// One of a catalog's layers, on each of which a cell holds at most one thing. Every catalog has these three,
// and any others follow. Every built-in tile, creature and item is an object.
enum class LayerId : std::uint8_t { Ground, Mark, Object };
inline constexpr std::array<std::string_view, 3> kLayerNames{"ground", "mark", "object"};

// Some layers, in the order in which they were added.
class LayerSet {
 public:
  void add(LayerId layer) {
    if (!contains(layer)) layers_.push_back(layer);
  }
  bool contains(LayerId layer) const { return std::find(begin(), end(), layer) != end(); }
  std::size_t size() const { return layers_.size(); }
  // There must be one.
  LayerId first() const { return layers_.front(); }
  std::vector<LayerId>::const_iterator begin() const { return layers_.begin(); }
  std::vector<LayerId>::const_iterator end() const { return layers_.end(); }
  friend bool operator==(const LayerSet&, const LayerSet&) = default;

 private:
  std::vector<LayerId> layers_;
};

// What a tile that is not an object may keep out.
enum class Mover : std::uint8_t { Hero, Creature, Piece };
inline constexpr std::array<std::string_view, 3> kMoverNames{"hero", "creature", "piece"};

// A set of up to eight enumerators, in a byte.
template <typename Enum>
class EnumSet {
 public:
  constexpr void add(Enum value) { bits_ |= static_cast<std::uint8_t>(1U << to_index(value)); }
  constexpr void add(EnumSet others) { bits_ |= others.bits_; }
  constexpr bool contains(Enum value) const { return (bits_ >> to_index(value) & 1U) != 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool overlaps(EnumSet others) const { return (bits_ & others.bits_) != 0; }
  // There must be one.
  constexpr Enum first() const { return static_cast<Enum>(std::countr_zero(bits_)); }
  friend constexpr bool operator==(EnumSet, EnumSet) = default;

 private:
  std::uint8_t bits_ = 0;
};

// A [[tile]] of the catalog, counted from 1.
enum class TileId : std::uint16_t { None };

struct OwnTile : Named {
  // 0 if it has none.
  char glyph = 0;
  Art art;
  LayerId layer = LayerId::Object;
  // Of an object.
  Trait traits = Trait::None;
  bool is_blastproof = false;
  // Of a tile on any other layer.
  EnumSet<Mover> blocks;
  // The stock mechanic that brought it, if any.
  std::string stock;

  Colour colour() const {
    return art.main_colour.value_or(Colour::of(layer == LayerId::Object ? Hue::Orange : Hue::Cyan));
  }
};

// One numbering for all that a rule can name: built-in tiles, own tiles, creatures and items.
enum class Thing : std::uint16_t { Nothing };
inline constexpr std::size_t kFirstCreatureThing = kTiles.size() + kMostOwnTiles;
inline constexpr std::size_t kFirstItemThing = kFirstCreatureThing + kMostCatalogRows + 1;
inline constexpr std::size_t kThingCount = kFirstItemThing + kMostCatalogRows + 1;

constexpr Thing thing_of(Tile tile) { return static_cast<Thing>(tile); }
constexpr Thing thing_of(TileId id) {
  return id == TileId::None ? Thing::Nothing : static_cast<Thing>(kTiles.size() + to_index(id) - 1);
}
constexpr Thing thing_of(CreatureKindId id) { return static_cast<Thing>(kFirstCreatureThing + to_index(id)); }
constexpr Thing thing_of(ItemId id) { return static_cast<Thing>(kFirstItemThing + to_index(id)); }

constexpr bool is_built_in(Thing thing) { return to_index(thing) < kTiles.size(); }

// The tile that stands in a cell for it: any own tile is Tile::Own.
constexpr Tile tile_of(Thing thing) {
  const std::size_t number = to_index(thing);
  return number < kTiles.size()         ? static_cast<Tile>(number)
         : number < kFirstCreatureThing ? Tile::Own
         : number < kFirstItemThing     ? Tile::Monster
                                        : Tile::Item;
}
// Each is for a thing of that sort.
constexpr TileId own_tile_of(Thing thing) {
  return thing == Thing::Nothing ? TileId::None : static_cast<TileId>(to_index(thing) - kTiles.size() + 1);
}
constexpr CreatureKindId creature_of(Thing thing) {
  return static_cast<CreatureKindId>(to_index(thing) - kFirstCreatureThing);
}
constexpr ItemId item_of(Thing thing) { return static_cast<ItemId>(to_index(thing) - kFirstItemThing); }

class ThingSet {
 public:
  void add(Thing thing) { bits_[to_index(thing)] = true; }
  void add(const ThingSet& others) { bits_ |= others.bits_; }
  void remove(const ThingSet& others) { bits_ &= ~others.bits_; }
  void keep_only(const ThingSet& others) { bits_ &= others.bits_; }
  bool contains(Thing thing) const { return bits_[to_index(thing)]; }
  bool contains(Tile tile) const { return contains(thing_of(tile)); }
  bool overlaps(const ThingSet& other) const { return (bits_ & other.bits_).any(); }
  bool empty() const { return bits_.none(); }

  std::vector<Thing> members() const {
    std::vector<Thing> things;
    for (std::size_t number = 0, count = bits_.count(); things.size() < count; ++number) {
      if (bits_[number]) things.push_back(static_cast<Thing>(number));
    }
    return things;
  }

  friend bool operator==(const ThingSet&, const ThingSet&) = default;

 private:
  std::bitset<kThingCount> bits_;
};

}  // namespace grotto

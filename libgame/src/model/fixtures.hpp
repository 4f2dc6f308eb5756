#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/catalog.hpp"

// What a board's TOML places on its grid. These name catalog rows, so they survive catalogs being merged.

namespace grotto {

struct Area {
  Point corner;
  Size size;

  static Area around(Point centre, int radius) {
    return {centre - Point{radius, radius}, {2 * radius + 1, 2 * radius + 1}};
  }
  bool contains(Point p) const { return size.contains(p - corner); }
  friend bool operator==(const Area&, const Area&) = default;
};

// Several may share a name.
struct Zone {
  std::string name;
  Area area;

  friend bool operator==(const Zone&, const Zone&) = default;
};

// Keeps a gate or an exit shut until a hero meets all its conditions, or a phase opens it by name.
struct Lock {
  std::string name;
  // Only a phase opens it.
  bool sealed = false;
  // Items by name, which it consumes.
  std::map<std::string, int> needs;
  // Names of zones. The hero must stand in one, and may then open it from there by using an item that it
  // needs.
  std::vector<std::string> near;
  std::string hero_class;
  Range levels{1, kMostLevel};

  friend bool operator==(const Lock&, const Lock&) = default;
};

// What a glyph cannot say of the creature (Tile::Monster) or item (Tile::Item) on a cell.
struct Placed {
  // Of a catalog row.
  std::string name;
  // A creature's; 0 is its kind's own.
  int level = 0;
  // An item's.
  int count = 1;
  // A champion's own name; empty for any other creature.
  std::string champion;

  friend bool operator==(const Placed&, const Placed&) = default;
};

// A champion among monsters of this level has this one.
constexpr int champion_level(int level) { return std::min(level * 3 / 2 + 3, kMostLevel); }

}  // namespace grotto

#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/grid.hpp"
#include "model/fixtures.hpp"
#include "model/settings.hpp"
#include "model/tile.hpp"

namespace grotto {

struct Piece {
  Tile tile = Tile::Floor;
  Direction facing = Direction::Up;
  // Set if the catalog or the legend says more: which creature, item or own tile it is, and what lies under
  // it.
  char glyph = 0;

  friend bool operator==(Piece, Piece) = default;
};

inline char glyph_of(Piece piece) { return piece.glyph != 0 ? piece.glyph : info(piece.tile).glyph; }

struct Credits {
  std::string name;
  std::string author;
  std::string license;
  std::string description;

  friend bool operator==(const Credits&, const Credits&) = default;
};

// What a hero carries from stage to stage.
struct Kit {
  int health = 0;
  int arrows = 0;
  int teleports = 0;

  static Kit starting(const Settings& settings) {
    return {settings.health, settings.arrows, settings.teleports};
  }
  bool covers(Kit other) const {
    return health >= other.health && arrows >= other.arrows && teleports >= other.teleports;
  }
  Kit least_with(Kit other) const {
    return {std::min(health, other.health), std::min(arrows, other.arrows),
            std::min(teleports, other.teleports)};
  }
  friend bool operator==(Kit, Kit) = default;
};

// Moves that once won, and the conditions under which they did. A claim: it is replayed before it is
// believed.
struct Proof {
  std::string moves;
  Seed seed{};
  Kit hero;
  Overrides settings;
  std::string hero_class{};

  friend bool operator==(const Proof&, const Proof&) = default;
};

// Glyphs beyond those that the catalog gives. Each stands for one thing by name, or a stack of them.
using GlyphNames = std::map<char, std::vector<std::string>>;

struct Board {
  Grid<Piece> grid;
  Credits credits;
  Overrides settings;
  // One character each, shown on the floor.
  std::map<Point, std::string> labels;
  std::optional<Proof> proof;

  // All boards of a game share one.
  SharedCatalog catalog;
  GlyphNames legend;
  // The names of those that act here, in the order in which they were written.
  std::vector<std::string> mechanics;
  std::vector<Zone> zones;
  // Read by a hero on or beside them.
  std::map<Point, std::string> signs;
  // On gates and exits.
  std::map<Point, Lock> locks;
  std::map<Point, Placed> placed;
  // On exits: the name of the dungeon that each leads to, if not the next floor.
  std::map<Point, std::string> destinations;
  // The name of the table that fishing beside its water draws from.
  std::string fish;
  // The text of a card that is shown before it.
  std::string story;

  // What a glyph from the legend or the catalog stands for.
  std::optional<CreatureKindId> creature_drawn_as(char glyph) const;
  std::optional<ItemId> item_drawn_as(char glyph) const;

  std::vector<Point> find(Tile tile) const;
  // The closed ones first.
  std::vector<Point> exits() const;
  int count(Tile tile) const;

  friend bool operator==(const Board&, const Board&) = default;
};

// What a `+` is on this board unless its TOML says otherwise: an entry, or an exit that is open.
Tile plain_door(const Board& board);

// The cells where a hero may start: each `J`, or else the cell just inside a door. Empty if there is none.
std::vector<Point> starts_of(const Board& board);

// The neighbours of a door, the likeliest to be "just inside" it first.
std::vector<Point> cells_inside(Size size, Point door);

// The board in glyphs, one string for each row.
std::vector<std::string> glyph_rows(const Board& board);

// Covers the pieces, catalog, zones and locks, and not the names or settings.
std::uint64_t grid_digest(const Board& board);

}  // namespace grotto

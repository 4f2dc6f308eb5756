#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/grid.hpp"
#include "model/fixtures.hpp"
#include "model/settings.hpp"
#include "model/stack.hpp"
#include "model/tile.hpp"

namespace grotto {

// One of a board's stacks.
enum class StackId : std::uint16_t { None };

// A cell of a board.
struct Piece {
  Tile tile = Tile::Floor;
  Direction facing = Direction::Up;
  // Set if there is more to say: which creature, item or own tile it is, and what is on the other layers.
  StackId stack = StackId::None;

  friend bool operator==(Piece, Piece) = default;
};

struct KnownStack {
  Stack stack;
  // How its author drew it, or 0. This is only a hint for writing: see model/spelling.hpp.
  char glyph = 0;

  friend bool operator==(const KnownStack&, const KnownStack&) = default;
};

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

// All of a board but its cells.
struct BoardDetails {
  // All boards of a game share one. Stacks hold its ids, so change it with set_catalog.
  SharedCatalog catalog;
  Credits credits;
  Overrides settings;
  // One character each, shown on the floor.
  std::map<Point, std::string> labels;
  std::optional<Proof> proof;

  // As its author wrote it. It decides how cells are written and shown, and never what they hold.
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

  friend bool operator==(const BoardDetails&, const BoardDetails&) = default;
};

struct Board : BoardDetails {
  Grid<Piece> grid;
  // Those that its pieces refer to, and perhaps others.
  std::map<StackId, KnownStack> stacks;

  // Adds it if it is new. Throws InputError if the board has too many.
  StackId id_for(const KnownStack& known);
  // Nothing for the plain monster, and for what is only named in `placed`.
  std::optional<CreatureKindId> creature_in(Piece piece) const;
  std::optional<ItemId> item_in(Piece piece) const;

  std::vector<Point> find(Tile tile) const;
  // The closed ones first.
  std::vector<Point> exits() const;
  int count(Tile tile) const;

  // Whether the two would be written alike, however their stacks are numbered.
  friend bool operator==(const Board& a, const Board& b);
};

Stack stack_of(const Board& board, Piece piece);
// The piece for a stack, which the board may gain.
Piece piece_for(Board& board, const Stack& stack, Direction facing = Direction::Up);

// The board as a file would draw it, one string for each row. Throws InputError if the glyphs run out.
std::vector<std::string> glyph_rows(const Board& board);

// What a `+` is on this board unless its TOML says otherwise: an entry, or an exit that is open.
Tile plain_door(const Board& board);

// The cells where a hero may start: each `J`, or else the cell just inside a door. Empty if there is none.
std::vector<Point> starts_of(const Board& board);

// The neighbours of a door, the likeliest to be "just inside" it first.
std::vector<Point> cells_inside(Size size, Point door);

// Covers the pieces, catalog, zones and locks, and not the names or settings.
std::uint64_t grid_digest(const Board& board);
// The same without the catalog.
std::uint64_t drawing_digest(const Board& board);

}  // namespace grotto

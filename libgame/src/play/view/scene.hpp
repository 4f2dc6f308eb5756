#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string_view>

#include <vector>
#include "model/spelling.hpp"
#include "sim/stage.hpp"

namespace grotto {

// A cell is lit or dark only where sight is limited. In the dark, it holds what is remembered.
enum class Light : std::uint8_t { Everywhere, Lit, Dark };

// One of the level's own tiles, and its glyph on this board.
struct OwnTileView {
  const OwnTile* tile = nullptr;
  char glyph = 0;

  explicit operator bool() const { return tile != nullptr; }
};

// What there is to see in one cell.
struct CellView {
  Tile tile = Tile::Floor;
  Direction facing = Direction::Up;
  bool about_to_rest = false;
  std::string_view label{};
  // Of a creature or an item from the catalog.
  char glyph = 0;
  // For where only a colour can be shown. Nothing for a built-in piece as it usually looks.
  std::optional<Colour> colour{};
  bool invulnerable = false;
  bool has_sign = false;
  bool is_champion = false;
  Light light = Light::Everywhere;
  // False for a dark cell that has never been in sight.
  bool is_known = true;
  // For a hero other than the player's own: their number, from 1.
  int companion = 0;
  // The art that its author gave it, and its row in the catalog. Each may be null.
  const Art* art = nullptr;
  const CreatureKind* creature = nullptr;
  const Item* item = nullptr;
  // What an actor stands on.
  Tile ground = Tile::Floor;
  // Of a creature's full health.
  int health_percent = 100;
  // Tells a lock from those that need other things. 0 if there are none such.
  char lock_mark = 0;

  // From the bottom up. The object is among them if `tile` is Tile::Own.
  std::vector<OwnTileView> own_tiles{};
  // It holds both things that a win condition wants together.
  bool is_on_target = false;

  OwnTileView own_on(LayerId layer) const;
  // The topmost that is not an object.
  OwnTileView flat() const;
  bool is_bare() const { return tile == Tile::Floor && label.empty() && !has_sign && !flat(); }
};

// A board as drawn or a board in play. It refers to what it was made from.
struct Scene {
  Size size;
  std::function<CellView(Point)> at;
};

// A built-in tile, with its look.
CellView cell_view_of(const Catalog& catalog, Tile tile, Direction facing = Direction::Up);
CellView cell_view_of(const Board& board, CreatureKindId kind);
CellView cell_view_of(const Board& board, ItemId item);
CellView cell_view_of(const Board& board, Piece piece);
CellView cell_view_of(const Board& board, const Stack& stack, Direction facing = Direction::Up);
// The view with that tile on its layer.
CellView with_own_tile(CellView view, const Board& board, TileId id);
// This one may also be a tile of the stock that the board has not taken yet.
CellView with_own_tile(CellView view, const Board& board, const OwnTile& tile);
Scene scene_of(const Board& board);
Scene scene_of(const Stage& stage, const BoardState& state);

// Why a cell is pointed out.
enum class Highlight : std::uint8_t {
  Cursor,
  Selected,
  Problem,
  Path,
  Target,
  Omen,
  SpawnZone,
  Boundary,
  Aggression,
  Door,
  Danger
};
using Highlights = std::map<Point, Highlight>;

}  // namespace grotto

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/glyph_rows.hpp"
#include "sim/step.hpp"

namespace grotto::testing {

using Rows = std::vector<std::string>;
// Each is NAME=VALUE.
using Assignments = std::vector<std::string>;

// A board drawn in glyphs. Short rows end in floor, and creatures face up.
Board board_from(const Rows& rows, const Assignments& settings = {});

// One board in play.
struct Scene {
  explicit Scene(Board board, std::size_t heroes = 1, WayBack back = WayBack::Closed);
  explicit Scene(const Rows& rows, const Assignments& settings = {}) : Scene(board_from(rows, settings)) {}

  // Takes move notation, for the first hero.
  Scene& play(std::string_view moves);
  // One step, with a move for each hero.
  Scene& play_together(std::string_view moves);
  Scene& wait(int steps);

  Rows rows() const { return glyph_rows(state, stage.catalog()); }
  Cell at(Point p) const { return state.terrain[state.terrain.index_of(p)]; }
  int count(Tile tile) const { return state.terrain.count(tile); }
  const Hero& hero() const { return state.leader(); }
  // In the last step.
  bool reported(EventKind kind) const;

  Stage stage;
  BoardState state;
  Workspace work;
};

// A scene under the cave preset.
Scene cave_scene(const Rows& rows, Assignments settings = {});

}  // namespace grotto::testing

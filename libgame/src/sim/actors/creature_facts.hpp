#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "sim/stage.hpp"

// What can be told of a creature by looking at it.

namespace grotto {

// A kind's health, attack and rewards hold at its own level, and scale for a creature of another.
int scaled(int value, const CreatureKind& kind, int level);
inline int full_health(const CreatureKind& kind, const Creature& creature) {
  return scaled(kind.health, kind, creature.level);
}

// A bench or merchant, or a creature whose guards live.
bool is_invulnerable(const Stage& stage, const BoardState& state, const Creature& creature);

// Where a roamer must stay.
std::optional<Area> boundary_of(const Stage& stage, const BoardState& state, const Creature& creature);

// One step, of the eight, that leads that way.
inline Point way_toward(Point from, Point to) {
  return {std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
}

inline bool is_free_for_creature(Tile tile) {
  return has(tile, Trait::MonsterPassable) && tile != Tile::Monster && tile != Tile::Hero;
}
bool in_clear_sight(const Terrain& terrain, Point from, Point to);

// Where its next blow falls, if it has signalled one.
std::vector<Point> signalled_cells(const Stage& stage, const BoardState& state, const Creature& creature);

// The zones in which waves of minions are due in the next step, and the cells of signalled blows.
std::vector<Area> omens(const Stage& stage, const BoardState& state);

}  // namespace grotto

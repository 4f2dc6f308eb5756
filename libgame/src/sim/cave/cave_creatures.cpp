#include "sim/step_parts.hpp"

namespace grotto {
namespace {

// The two ways that a cave creature tries, relative to its facing, and how it turns if both fail.
struct TurningRule {
  std::array<Turn, 2> tries;
  Turn when_blocked;
};

constexpr TurningRule turning_rule_of(Tile tile) {
  switch (tile) {
    case Tile::Guardian: return {{Turn::Right, Turn::None}, Turn::Left};
    case Tile::Butterfly: return {{Turn::Left, Turn::None}, Turn::Right};
    case Tile::Patroller: return {{Turn::None, Turn::Right}, Turn::Back};
    default: return {{Turn::None, Turn::Back}, Turn::None};
  }
}

bool is_fatal(Cell cell, Direction approach) {
  switch (cell.top) {
    case Tile::Hero:
    case Tile::Amoeba:
    case Tile::Bomb:
    case Tile::Fire:
    case Tile::Trap:
    case Tile::Arrow: return true;
    default: return approach == Direction::Up && has(cell.top, Trait::Loose) && cell.is(Mark::Moving);
  }
}

}  // namespace

void enemy_turn(Step& step, CellIndex at) {
  Terrain& terrain = step.terrain;
  const Cell enemy = terrain[at];
  const TurningRule rule = turning_rule_of(enemy.top);
  for (const Turn turn : rule.tries) {
    const Direction direction = turned(enemy.facing(), turn);
    const CellIndex to = at + terrain.offset(direction);
    if (terrain.has_room(to, Mover::Creature)) return step.shift_spent(at, to, enemy.facing(direction));
    if (is_fatal(terrain[to], direction)) {
      if (terrain.top(to) == Tile::Hero) kill_hero(step, to, {HarmKind::Attack, enemy.top});
      terrain.put(to, {});
      return queue_blast(step, at, {HarmKind::Blast, enemy.top});
    }
  }
  terrain.restate(at, enemy.facing(turned(enemy.facing(), rule.when_blocked)));
}

}  // namespace grotto

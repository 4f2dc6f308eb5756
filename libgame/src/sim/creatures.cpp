#include <bit>
#include <limits>

#include "sim/rules.hpp"

// The tuned path for boards where every creature is a plain monster, and how any creature takes a step.

namespace grotto {
namespace {

// Where the heroes stand while the creatures act.
struct Quarry {
  std::array<Point, kMaxHeroes> points{};
  std::size_t count = 0;

  Point nearest_to(Point p) const {
    Point nearest = points[0];
    for (std::size_t number = 1; number < count; ++number) {
      if (squared_distance(p, points[number]) < squared_distance(p, nearest)) nearest = points[number];
    }
    return nearest;
  }
};

Quarry find_quarry(Step& step) {
  Quarry quarry;
  step.work.chase[0].reset(step.terrain);
  for (const Hero& hero : step.state.heroes()) {
    if (hero.presence != Presence::Here) continue;
    quarry.points[quarry.count] = step.terrain.point_of(hero.at);
    step.work.chase[0].add_target(quarry.points[quarry.count++]);
  }
  return quarry;
}

// Of the free cells on a shortest path, the one nearest a hero as the crow flies; `at` if there is none.
CellIndex next_cell(Step& step, const Quarry& quarry, CellIndex at) {
  const Point from = step.terrain.point_of(at);
  const Point toward = quarry.nearest_to(from) - from;
  CellIndex best = at;
  int least = std::numeric_limits<int>::max();
  for (unsigned ways = step.work.chase[0].ways_closer(step.terrain, from); ways != 0; ways &= ways - 1) {
    const auto direction = static_cast<Direction>(std::countr_zero(ways));
    const CellIndex to = at + step.terrain.offset(direction);
    const Tile tile = step.terrain.top(to);
    if (tile == Tile::Monster || !has(tile, Trait::Prowlable)) continue;
    const int distance = squared_distance(delta(direction), toward);
    if (distance < least) {
      least = distance;
      best = to;
    }
  }
  return best;
}

}  // namespace

void move_creature(Step& step, std::size_t number, CellIndex to) {
  Creature& creature = step.state.creatures[number];
  const Cell met = step.terrain[to];
  const Tile found = met.top;
  const bool used_up = found == Tile::Trap || found == Tile::Arrow;
  step.terrain.put(creature.at, {step.terrain[creature.at].ground});
  step.terrain.put(to, Cell::actor(Tile::Monster, number, used_up ? Tile::Floor : found));
  creature.at = to;
  if (found == Tile::Trap) damage(step, to, kTrapDamage, {HarmKind::Trap, found});
  if (found == Tile::Arrow) arrow_hits_creature(step, to, met.archer());
}

void creatures_act(Step& step) {
  if (step.settings.peaceful || step.stage.catalog()[CreatureKindId::Monster].rests_on(step.state.steps))
    return;
  std::optional<Quarry> quarry;
  for (std::size_t number = 0; number < step.state.creatures.size(); ++number) {
    const Creature& creature = step.state.creatures[number];
    if (creature.health == 0) continue;
    if (!quarry) quarry = find_quarry(step);
    const CellIndex to = next_cell(step, *quarry, creature.at);
    if (step.terrain.top(to) == Tile::Hero) {
      creature_attacks(step, number, step.terrain[to].actor_number());
    } else if (to != creature.at) {
      move_creature(step, number, to);
    }
  }
}

}  // namespace grotto

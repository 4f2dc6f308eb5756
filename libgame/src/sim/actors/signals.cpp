// Blows that a creature marks with one action and lands with its next.

#include <algorithm>
#include <cstdlib>

#include "sim/actors/creature_facts.hpp"
#include "sim/step_parts.hpp"

namespace grotto {
namespace {

// It is reported, and looked at again when the step ends.
constexpr int kWorkOfAWound = 16;

bool is_open_to_a_blow(const Terrain& terrain, Point p) {
  return terrain.size().contains(p) && has(terrain.top(terrain.index_of(p)), Trait::MonsterPassable);
}

bool is_in_line(Point gap) { return gap.x == 0 || gap.y == 0 || std::abs(gap.x) == std::abs(gap.y); }

bool is_covered_by(Signal signal, Point from, Point aim, Point p) {
  const bool is_by_the_aim = std::abs(p.x - aim.x) + std::abs(p.y - aim.y) <= 1;
  switch (signal) {
    case Signal::Sweep: return is_by_the_aim && steps_between(from, p) == steps_between(from, aim);
    case Signal::Cross: return is_by_the_aim;
    case Signal::Ring: return true;
    default: return p == aim;
  }
}

}  // namespace

std::vector<Point> signalled_cells(const Stage& stage, const BoardState& state, const Creature& creature) {
  std::vector<Point> cells;
  if (creature.aim == 0 || creature.health == 0) return cells;
  const CreatureKind& kind = stage.catalog()[creature.kind];
  const Terrain& terrain = state.terrain;
  const Point from = terrain.point_of(creature.at);
  const Point aim = terrain.point_of(creature.aim);
  if (kind.signal == Signal::Line) {
    const Point way = way_toward(from, aim);
    for (Point p = from + way;
         p != from && steps_between(from, p) <= kind.reach && is_open_to_a_blow(terrain, p); p = p + way)
      cells.push_back(p);
    return cells;
  }
  const Area area = kind.signal == Signal::Ring ? Area::around(from, kind.reach) : Area::around(aim, 1);
  for_each_point(area.size, [&](Point offset) {
    const Point p = area.corner + offset;
    // A hero may stand in a gate, where no creature goes.
    const bool can_be_hit = p == aim || is_open_to_a_blow(terrain, p);
    if (p != from && can_be_hit && is_covered_by(kind.signal, from, aim, p)) cells.push_back(p);
  });
  return cells;
}

bool signals_blow(Step& step, std::size_t number) {
  Creature& creature = step.state.creatures[number];
  if (!creature.target) return false;
  const CreatureKind& kind = step.stage.catalog()[creature.kind];
  const CellIndex aim = step.state.hero_slots[*creature.target].at;
  const Point from = step.terrain.point_of(creature.at);
  const Point to = step.terrain.point_of(aim);
  if (steps_between(from, to) > kind.reach || !in_clear_sight(step.terrain, from, to)) return false;
  if (kind.signal == Signal::Line && !is_in_line(to - from)) return false;
  creature.aim = aim;
  return true;
}

void land_signalled_blow(Step& step, std::size_t number) {
  Creature& creature = step.state.creatures[number];
  const CreatureKind& kind = step.stage.catalog()[creature.kind];
  const std::vector<Point> cells = signalled_cells(step.stage, step.state, creature);
  creature.aim = 0;
  step.charge(kind.signal == Signal::Ring ? Area::around({}, kind.reach).size.area() : kind.reach);
  bool has_hit_a_hero = false;
  for (const Point p : cells) {
    const CellIndex at = step.terrain.index_of(p);
    const Cell cell = step.terrain[at];
    // A hero's effects may kill it in mid-swing.
    if (creature.health == 0) return;
    if (cell.top == Tile::Hero) {
      has_hit_a_hero = true;
      step.concerning(cell.actor_number(), [&] { creature_attacks(step, number, cell.actor_number()); });
    } else if (cell.top == Tile::Monster && cell.actor_number() != number && kind.attack > 0) {
      step.charge(kWorkOfAWound);
      damage(step, at, scaled(kind.attack, kind, creature.level),
             {HarmKind::Attack, Tile::Monster, creature.kind});
    }
  }
  if (!has_hit_a_hero && creature.target) set_off_effects(step, *creature.target, Trigger::Dodge, number);
}

}  // namespace grotto

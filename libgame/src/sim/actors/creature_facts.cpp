#include "sim/actors/creature_facts.hpp"

#include "sim/step_parts.hpp"

namespace grotto {

int scaled(int value, const CreatureKind& kind, int level) {
  // So that a tenth-level creature is about three times a first-level one.
  constexpr int kHeadStart = 4;
  return value == 0 ? 0 : std::max(1, value * (level + kHeadStart) / (kind.level + kHeadStart));
}

int living_of_kind(Step& step, CreatureKindId kind) {
  std::vector<int>& living = step.work.catalog.living;
  if (!std::exchange(step.has_census, true)) {
    living.assign(step.stage.catalog().creatures.size(), 0);
    for (const Creature& creature : step.state.creatures)
      living[to_index(creature.kind)] += creature.health > 0 ? 1 : 0;
  }
  return living[to_index(kind)];
}

bool is_invulnerable(Step& step, const Creature& creature) {
  const CreatureKind& kind = step.stage.catalog()[creature.kind];
  return kind.role != Role::Fighter || (kind.guards && living_of_kind(step, kind.guards->kind) > 0);
}

bool is_invulnerable(const Stage& stage, const BoardState& state, const Creature& creature) {
  const CreatureKind& kind = stage.catalog()[creature.kind];
  const auto guards_it = [&](const Creature& other) {
    return other.health > 0 && kind.guards && other.kind == kind.guards->kind;
  };
  return kind.role != Role::Fighter ||
         (kind.guards && std::any_of(state.creatures.begin(), state.creatures.end(), guards_it));
}

std::optional<Area> boundary_of(const Stage& stage, const BoardState& state, const Creature& creature) {
  const CreatureKind& kind = stage.catalog()[creature.kind];
  if (kind.movement != Movement::Roam) return std::nullopt;
  const Point home = state.terrain.point_of(creature.home);
  for (const Zone& zone : stage.board->zones) {
    if (zone.name == kind.boundary && zone.area.contains(home)) return zone.area;
  }
  return Area::around(home, kind.radius);
}

bool in_clear_sight(const Terrain& terrain, Point from, Point to) {
  const int length = steps_between(from, to);
  const auto along = [&](int gap, int part) {
    return (2 * gap * part + (gap < 0 ? -length : length)) / (2 * length);
  };
  for (int part = 1; part < length; ++part) {
    const Point p = from + Point{along(to.x - from.x, part), along(to.y - from.y, part)};
    if (!has(terrain.top(terrain.index_of(p)), Trait::MonsterPassable)) return false;
  }
  return true;
}

std::vector<Area> omens(const Stage& stage, const BoardState& state) {
  std::vector<Area> zones;
  for (std::size_t number = 0; number < state.creatures.size(); ++number) {
    const std::vector<Minions>& rules = stage.catalog()[state.creatures[number].kind].minions;
    for (std::size_t rule = 0; rule < rules.size(); ++rule) {
      const std::optional<Wave> wave = wave_at(stage, state, number, rule, state.steps + 1);
      if (wave && wave->zone) zones.push_back(*wave->zone);
    }
    for (const Point cell : signalled_cells(stage, state, state.creatures[number]))
      zones.push_back({cell, {1, 1}});
  }
  return zones;
}

}  // namespace grotto

#include "sim/bestiary.hpp"

#include "sim/rules.hpp"

namespace grotto {

int scaled(int value, const CreatureKind& kind, int level) {
  // So that a tenth-level creature is about three times a first-level one.
  constexpr int kHeadStart = 4;
  return value == 0 ? 0 : std::max(1, value * (level + kHeadStart) / (kind.level + kHeadStart));
}

int living_guards(const Stage& stage, const BoardState& state, const Creature& creature) {
  const std::optional<Guards>& guards = stage.catalog()[creature.kind].guards;
  if (!guards) return 0;
  return static_cast<int>(
      std::count_if(state.creatures.begin(), state.creatures.end(), [&](const Creature& other) {
        return other.health > 0 && other.kind == guards->kind && other.at != creature.at;
      }));
}

bool is_invulnerable(const Stage& stage, const BoardState& state, const Creature& creature) {
  return stage.catalog()[creature.kind].role != Role::Fighter || living_guards(stage, state, creature) > 0;
}

std::optional<Area> boundary_of(const Stage& stage, const BoardState& state, const Creature& creature) {
  const CreatureKind& kind = stage.catalog()[creature.kind];
  if (kind.movement != Movement::Roam) return std::nullopt;
  const Point home = state.terrain.point_of(creature.home);
  for (const Zone& zone : stage.board.zones) {
    if (zone.name == kind.boundary && zone.area.contains(home)) return zone.area;
  }
  return Area::around(home, kind.radius);
}

std::vector<Area> omens(const Stage& stage, const BoardState& state) {
  std::vector<Area> zones;
  for (std::size_t number = 0; number < state.creatures.size(); ++number) {
    const std::vector<Minions>& rules = stage.catalog()[state.creatures[number].kind].minions;
    for (std::size_t rule = 0; rule < rules.size(); ++rule) {
      const std::optional<Wave> wave = wave_at(stage, state, number, rule, state.steps + 1);
      if (wave && wave->zone) zones.push_back(*wave->zone);
    }
  }
  return zones;
}

}  // namespace grotto

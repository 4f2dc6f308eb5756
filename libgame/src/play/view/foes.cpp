#include "play/view/foes.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <tuple>

#include "sim/actors/creature_facts.hpp"
#include "sim/sight.hpp"
#include "text/phrases.hpp"

namespace grotto {

std::string Foe::figures() const { return invulnerable ? "immune" : fmt::format("{}/{}", health, most); }

std::vector<Foe> foes_of(const Stage& stage, const BoardState& state) {
  constexpr int kNearbySteps = 6;
  std::vector<Foe> foes;
  const Point hero = state.terrain.point_of(state.leader().at);
  for (const Creature& creature : state.creatures) {
    const CreatureKind& kind = stage.catalog()[creature.kind];
    if (creature.health == 0 || kind.role != Role::Fighter) continue;
    if (!is_in_sight(stage, state, state.terrain.point_of(creature.at))) continue;
    const int distance = steps_between(hero, state.terrain.point_of(creature.at));
    if (distance > kNearbySteps && !creature.target && creature.attackers == 0) continue;
    // Urns and harmless animals get no health bar, so that there is room for the foes.
    if (kind.disposition == Disposition::Harmless && kind.abilities.empty() && kind.minions.empty() &&
        !creature.master && creature.attackers == 0)
      continue;
    CellView look = cell_view_of(*stage.board, creature.kind);
    look.is_champion = creature.is_champion;
    foes.push_back({look, creature.is_champion ? champion_name(stage, state, creature) : kind.title,
                    creature.health, full_health(kind, creature), creature.level, distance,
                    is_invulnerable(stage, state, creature), creature.attackers != 0});
  }
  std::stable_sort(foes.begin(), foes.end(), [](const Foe& a, const Foe& b) {
    return std::tie(b.is_attacked, b.level, b.most, a.distance) <
           std::tie(a.is_attacked, a.level, a.most, b.distance);
  });
  return foes;
}

}  // namespace grotto

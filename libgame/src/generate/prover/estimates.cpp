#include "generate/prover/estimates.hpp"

#include <algorithm>

#include "sim/actors/creature_facts.hpp"

namespace grotto::prover {

bool is_hostile(const CreatureKind& kind, const Creature& creature) {
  if (creature.health == 0 || kind.role != Role::Fighter || kind.disposition == Disposition::Harmless)
    return false;
  return (kind.attack > 0 || !kind.abilities.empty()) &&
         (kind.disposition == Disposition::Aggressive || creature.target.has_value());
}

int worst_blow(const CreatureKind& kind, const Creature& creature, const Stats& hero) {
  int blow = std::max(1, scaled(kind.attack, kind, creature.level) - hero[Stat::Armour]);
  for (const Ability& ability : kind.abilities) {
    const int harm = std::max(1, ability.amount - hero[Stat::Resistance]);
    if (ability.kind == AbilityKind::Sting) blow += harm;
    if (ability.kind == AbilityKind::Ranged) blow = std::max(blow, harm);
  }
  return kind.speed > 100 ? 2 * blow : blow;
}

int blows_to_kill(const CreatureKind& kind, const Creature& creature, const Stats& hero) {
  const int blow = std::max(1, hero[Stat::Attack] - std::max(0, kind.armour - hero[Stat::Piercing]));
  return (creature.health + blow - 1) / blow;
}

int worth_of(const Stats& stats) {
  // A point of attack or armour counts on every blow, so it is worth ten of health.
  return 2 * stats[Stat::Health] + 20 * (stats[Stat::Attack] + stats[Stat::Armour]) +
         10 * (stats[Stat::Resistance] + stats[Stat::Piercing]) + 3 * stats[Stat::Speed] +
         2 * stats[Stat::Critical] + stats[Stat::GoldBonus] + stats[Stat::ExperienceBonus];
}

int gain_from_wearing(const Catalog& catalog, const Character& character, ItemId item) {
  if (catalog[item].type != ItemType::Equipment) return 0;
  if (!catalog[item].suits(character.hero_class)) return 0;
  const auto worth = [&](ItemId piece) { return worth_of(stats_of(catalog[piece], character[piece])); };
  const std::optional<ItemId> worn = character.worn[to_index(catalog[item].slot)];
  return worth(item) - (worn ? worth(*worn) : 0);
}

}  // namespace grotto::prover

#include "sim/actors/creature_facts.hpp"
#include "sim/step_parts.hpp"

namespace grotto {
namespace {

int less_protection(int amount, int protection) {
  return amount <= 0 ? 0 : std::max(1, amount - std::max(0, protection));
}

void hurt_hero(Step& step, std::size_t hero, int amount, Stat protection, Harm harm) {
  const Hero& victim = step.state.hero_slots[hero];
  if (amount > 0 && victim.presence == Presence::Here)
    damage(step, victim.at, less_protection(amount, step.stats_of_hero(hero)[protection]), harm);
}

bool is_used(const Step& step, const Ability& ability, Roll& roll) {
  return step.state.steps % ability.every == 0 && roll.percent(ability.chance);
}

// Healers look only at these, so that a crowd in good health costs them nothing.
const std::vector<std::size_t>& wounded_creatures(Step& step) {
  std::vector<std::size_t>& wounded = step.work.catalog.wounded;
  const std::vector<Wound>& wounds = step.work.wounds;
  if (step.wounds_listed) {
    for (const Wound& wound : std::span(wounds).subspan(*step.wounds_listed))
      wounded.push_back(wound.creature);
  } else {
    wounded.clear();
    for (std::size_t number = 0; number < step.state.creatures.size(); ++number) {
      const Creature& creature = step.state.creatures[number];
      if (creature.health > 0 && creature.health < full_health(step.stage.catalog()[creature.kind], creature))
        wounded.push_back(number);
    }
  }
  step.wounds_listed = wounds.size();
  return wounded;
}

bool heal_ally(Step& step, const Creature& healer, const Ability& ability) {
  const Catalog& catalog = step.stage.catalog();
  Creature* patient = nullptr;
  int deepest = 0;
  const std::vector<std::size_t>& wounded = wounded_creatures(step);
  step.charge(std::ssize(wounded));
  for (const std::size_t number : wounded) {
    Creature& other = step.state.creatures[number];
    if (other.health == 0 || other.at == healer.at || ability.ally.value_or(other.kind) != other.kind)
      continue;
    if (steps_between(step.terrain.point_of(other.at), step.terrain.point_of(healer.at)) > ability.range)
      continue;
    const int wound = full_health(catalog[other.kind], other) - other.health;
    // Among those who are equally hurt, the one with the lowest number is chosen.
    if (wound < deepest || (wound == deepest && (patient == nullptr || patient < &other))) continue;
    patient = &other;
    deepest = wound;
  }
  if (patient == nullptr) return false;
  const int amount = std::min(deepest, scaled(ability.amount, catalog[healer.kind], healer.level));
  patient->health += amount;
  step.report_at(patient->at, {EventKind::Healed,
                               Tile::Monster,
                               {HarmKind::None, Tile::Monster, healer.kind},
                               amount,
                               patient->kind});
  return true;
}

bool shoot(Step& step, const Creature& shooter, const Ability& ability) {
  if (!shooter.target) return false;
  const Point from = step.terrain.point_of(shooter.at);
  const Point to = step.terrain.point_of(step.state.hero_slots[*shooter.target].at);
  if (steps_between(from, to) > ability.range) return false;
  step.charge(steps_between(from, to));
  if (!in_clear_sight(step.terrain, from, to)) return false;
  hurt_hero(step, *shooter.target, scaled(ability.amount, step.stage.catalog()[shooter.kind], shooter.level),
            Stat::Resistance, {HarmKind::Shot, Tile::Monster, shooter.kind});
  return true;
}

// The abilities that come with a blow.
void sting_and_slow(Step& step, const Creature& creature, std::size_t hero) {
  const CreatureKind& kind = step.stage.catalog()[creature.kind];
  Roll roll = step.roll(Purpose::Ability, -creature.at);
  const Harm sting{HarmKind::Sting, Tile::Monster, creature.kind};
  bool dies = false;
  for (const Ability& ability : kind.abilities) {
    if (!step.affords(1)) break;
    if (ability.kind == AbilityKind::Sting && is_used(step, ability, roll)) {
      hurt_hero(step, hero, scaled(ability.amount, kind, creature.level), Stat::Resistance, sting);
      dies = roll.percent(ability.death_chance) || dies;
    } else if (ability.kind == AbilityKind::Slow && ability.steps > 0 && is_used(step, ability, roll)) {
      Character& victim = step.state.characters[hero];
      victim.slowed_by = std::max(victim.slowed_by, ability.amount);
      // One more, since this step's end already counts one off.
      victim.slowed_for = std::max(victim.slowed_for, ability.steps + 1);
      step.report(
          {EventKind::Slowed, Tile::Hero, {HarmKind::Attack, Tile::Monster, creature.kind}, ability.steps});
    }
  }
  if (dies) damage(step, creature.at, creature.health, sting);
}

bool rolls_critical(Roll roll, const Stats& stats) {
  const int drawn = roll.below(100);
  return drawn < stats[Stat::Critical] ||
         (drawn == stats[Stat::Critical] && roll.percent(stats.fraction(Stat::Critical)));
}

void hero_strikes(Step& step, std::size_t hero, std::size_t number, const Stats& stats) {
  const Creature& creature = step.state.creatures[number];
  int amount = less_protection(stats[Stat::Attack],
                               step.stage.catalog()[creature.kind].armour - stats[Stat::Piercing]);
  const bool is_critical =
      rolls_critical(step.roll(Purpose::Critical, step.state.hero_slots[hero].at), stats);
  if (is_critical && !is_invulnerable(step, creature)) {
    amount *= 2;
    step.report(EventKind::Critical);
  }
  damage(step, creature.at, amount, {HarmKind::Strike, Tile::Hero, {}, static_cast<std::uint8_t>(hero)});
  set_off_effects(step, hero, Trigger::Strike, number);
}

}  // namespace

void hero_meets_creature(Step& step, std::size_t hero, std::size_t number) {
  const Creature& creature = step.state.creatures[number];
  const CreatureKind& kind = step.stage.catalog()[creature.kind];
  if (kind.role != Role::Fighter)
    return step.report_at(creature.at,
                          {.kind = EventKind::Visited, .subject = Tile::Monster, .creature = creature.kind});
  if (const Stats stats = step.stats_of_hero(hero); stats[Stat::Attack] > 0)
    return hero_strikes(step, hero, number, stats);
  if (kind.disposition == Disposition::Harmless || step.settings.peaceful) return;
  hurt_hero(step, hero, scaled(kind.attack, kind, creature.level), Stat::Armour,
            {HarmKind::Attack, Tile::Monster, creature.kind});
}

void creature_attacks(Step& step, std::size_t number, std::size_t hero) {
  const Creature creature = step.state.creatures[number];
  const CreatureKind& kind = step.stage.catalog()[creature.kind];
  if (step.state.hero_slots[hero].presence != Presence::Here) return;
  hurt_hero(step, hero, scaled(kind.attack, kind, creature.level), Stat::Armour,
            {HarmKind::Attack, Tile::Monster, creature.kind});
  if (!kind.abilities.empty()) sting_and_slow(step, creature, hero);

  set_off_effects(step, hero, Trigger::Struck, number);
}

bool uses_ability(Step& step, std::size_t number) {
  const Creature& creature = step.state.creatures[number];
  Roll roll = step.roll(Purpose::Ability, creature.at);
  for (const Ability& ability : step.stage.catalog()[creature.kind].abilities) {
    if (!step.affords(1)) return true;
    if (ability.kind == AbilityKind::Heal && is_used(step, ability, roll) &&
        heal_ally(step, creature, ability))
      return true;
    if (ability.kind == AbilityKind::Ranged && is_used(step, ability, roll) && shoot(step, creature, ability))
      return true;
  }
  return false;
}

void arrow_hits_creature(Step& step, CellIndex at, std::size_t archer) {
  const int armour = step.stage.catalog()[step.state.creatures[step.terrain[at].actor_number()].kind].armour;
  damage(step, at, less_protection(kArrowDamage, armour - step.stats_of_hero(archer)[Stat::Piercing]),
         {HarmKind::Arrow, Tile::Arrow, {}, static_cast<std::uint8_t>(archer)});
}

}  // namespace grotto

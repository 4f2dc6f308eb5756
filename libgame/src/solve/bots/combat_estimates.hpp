#pragma once

#include "sim/stage.hpp"

// A bot's estimates of fights and gear. No proof depends on them, but the generator does: see Skill.

namespace grotto {

// Whether it would attack a hero beside it.
bool is_hostile(const CreatureKind& kind, const Creature& creature);

// The most that it does to the hero in one step.
int worst_blow(const CreatureKind& kind, const Creature& creature, const Stats& hero);

// The hero must have an attack.
int blows_to_kill(const CreatureKind& kind, const Creature& creature, const Stats& hero);

// What stats are worth in a fight, as one number.
int worth_of(const Stats& stats);

// What wearing the item would add to that, in place of what is in its slot.
int gain_from_wearing(const Catalog& catalog, const Character& character, ItemId item);

}  // namespace grotto

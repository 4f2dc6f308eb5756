#include "sim/state.hpp"

#include "base/hash.hpp"

namespace grotto {

const Hero& BoardCounters::first_out() const {
  for (const Presence presence : {Presence::Exited, Presence::Retreated, Presence::Here}) {
    for (const Hero& hero : heroes()) {
      if (hero.presence == presence) return hero;
    }
  }
  return hero_slots[0];
}

void BoardState::revert_to(const BoardState& origin) {
  static_cast<BoardCounters&>(*this) = origin;
  terrain.revert_to(origin.terrain);
  creatures = origin.creatures;
  if (characters.empty()) return;
  characters = origin.characters;
  piles = origin.piles;
  rare_tallies = origin.rare_tallies;
}

std::size_t BoardState::bytes() const {
  constexpr std::size_t kFixedPart = 1024;
  // A cell takes four bytes, and two bits or so in the maps that are derived from the cells.
  const std::size_t cells = to_index(terrain.cell_count()) * 17 / 4;
  std::size_t total = kFixedPart + cells + 36 * creatures.size() + 12 * piles.size();
  if (terrain.has_layers()) total += terrain.layers().bytes();
  for (const Character& character : characters)
    total += 120 + 16 * character.holdings.size() + 8 * character.kills.size();
  return total;
}

void add_encounter_to_digest(Digest& digest, const BoardState& state) {
  if (state.characters.empty()) return;
  for (const Character& character : state.characters) add_to_digest(digest, character);
  for (const Pile& pile : state.piles) digest.add(pile.at).add(pile.amount.item).add(pile.amount.count);
  if (state.catches > 0) digest.add(state.catches);
  for (const int tally : state.rare_tallies) digest.add(tally);
  for (const Creature& creature : state.creatures) {
    digest.add(paired(to_index(creature.kind) << 16U | to_index(creature.level), creature.home));
    digest.add(paired(creature.since, creature.guards_due));
    digest.add(paired(to_index(creature.master.value_or(0xFFFF)) << 16U | creature.phases_begun,
                      to_index(creature.target.value_or(0xFF)) << 24U | to_index(creature.attackers) << 16U |
                          to_index(creature.energy) << 8U | to_index(creature.is_champion) << 1U |
                          to_index(creature.is_sent)));
    if (creature.aim != 0 || creature.stunned_for != 0 || creature.slowed_for != 0)
      digest.add(paired(creature.aim, to_index(creature.stunned_for) << 8U | creature.slowed_for));
  }
}

std::uint64_t checksum(const BoardState& state) {
  Digest digest;
  digest.add(state.terrain.digest())
      .add(state.outcome)
      .add(state.steps)
      .add(state.collected)
      .add(state.diamonds);
  digest.add(state.score).add(state.magic_timer.value_or(-1)).add(state.amoeba_fate).add(state.amoeba_idle);
  for (const Hero& hero : state.heroes()) {
    digest.add(hero.at).add(hero.kit.health).add(hero.kit.arrows).add(hero.kit.teleports).add(hero.presence);
    digest.add(hero.pushing ? to_index(*hero.pushing) + 1 : 0).add(hero.push_delay);
  }
  for (const Creature& creature : state.creatures)
    digest.add(creature.at).add(creature.health).add(creature.kind);
  add_encounter_to_digest(digest, state);
  return digest.value();
}

}  // namespace grotto

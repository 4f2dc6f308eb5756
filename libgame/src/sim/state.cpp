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
  std::size_t total = sizeof(BoardState) + terrain.bytes() + creatures.size() * sizeof(Creature) +
                      piles.size() * sizeof(Pile);
  for (const Character& character : characters) {
    total += sizeof(Character) + character.holdings.size() * sizeof(Holding) +
             2 * character.kills.size() * sizeof(int);
  }
  return total;
}

void add_encounter_to_digest(Digest& digest, const BoardState& state) {
  if (state.characters.empty()) return;
  for (const Character& character : state.characters) add_to_digest(digest, character);
  for (const Pile& pile : state.piles) digest.add(pile.at).add(pile.amount.item).add(pile.amount.count);
  if (state.catches > 0) digest.add(state.catches);
  for (const int tally : state.rare_tallies) digest.add(tally);
  for (const Creature& creature : state.creatures) {
    digest.add(slot(creature.kind) << 48U | slot(creature.level) << 32U | slot(creature.home));
    digest.add(slot(creature.since) << 32U | slot(creature.guards_due));
    digest.add(slot(creature.master.value_or(0xFFFF)) << 48U | slot(creature.phases_begun) << 32U |
               slot(creature.target.value_or(0xFF)) << 24U | slot(creature.attackers) << 16U |
               slot(creature.energy) << 8U | slot(creature.is_champion) << 1U | slot(creature.is_sent));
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
    digest.add(hero.pushing ? slot(*hero.pushing) + 1 : 0).add(hero.push_delay);
  }
  for (const Creature& creature : state.creatures)
    digest.add(creature.at).add(creature.health).add(creature.kind);
  add_encounter_to_digest(digest, state);
  return digest.value();
}

char glyph_at(const BoardState& state, CellIndex at, const Catalog& catalog) {
  const Cell cell = state.terrain[at];
  char own = 0;
  if (cell.top == Tile::Monster && !catalog.is_plain())
    own = catalog[state.creatures[cell.actor_number()].kind].glyph;
  if (cell.top == Tile::Item && !catalog.is_plain()) {
    const auto pile =
        std::find_if(state.piles.begin(), state.piles.end(), [&](const Pile& one) { return one.at == at; });
    if (pile != state.piles.end()) own = catalog[pile->amount.item].glyph;
  }
  return own != 0 ? own : info(cell.top).glyph;
}

std::vector<std::string> glyph_rows(const BoardState& state, const Catalog& catalog) {
  const Terrain& terrain = state.terrain;
  std::vector<std::string> rows(slot(terrain.size().height));
  for_each_point(terrain.size(),
                 [&](Point p) { rows[slot(p.y)] += glyph_at(state, terrain.index_of(p), catalog); });
  return rows;
}

}  // namespace grotto

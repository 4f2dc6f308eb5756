#include "sim/state.hpp"

#include "base/hash.hpp"

namespace grotto {

void BoardState::revert_to(const BoardState& origin) {
  static_cast<BoardCounters&>(*this) = origin;
  terrain.revert_to(origin.terrain);
  creatures = origin.creatures;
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
  return digest.value();
}

std::vector<std::string> glyph_rows(const BoardState& state) {
  const Terrain& terrain = state.terrain;
  std::vector<std::string> rows(slot(terrain.size().height));
  for_each_point(terrain.size(),
                 [&](Point p) { rows[slot(p.y)] += info(terrain.top(terrain.index_of(p))).glyph; });
  return rows;
}

}  // namespace grotto

#include "campaign/arrival.hpp"

namespace grotto {

std::vector<Kit> kits_on_arrival(const Campaign& campaign, const BoardState& left, const Stage& next) {
  std::vector<Kit> kits;
  for (const Hero& hero : left.heroes()) {
    kits.push_back(hero.kit);
    if (!campaign.is_endless() && hero.presence != Presence::Fallen) continue;
    kits.back().health = left.characters.empty()
                             ? next.settings.health
                             : stats_of(next.catalog(), left.characters[kits.size() - 1])[Stat::Health];
  }
  return kits;
}

void take_first_sight(RunState& run, std::span<const Kit> kits, std::vector<Character> characters) {
  run.board = run.stage->begin(kits, std::move(characters));
  // The hero may have started on a diamond.
  run.score += run.board.score;
  run.diamonds += run.board.diamonds;
}

}  // namespace grotto

#pragma once

#include <string>

#include "check/expedition.hpp"

namespace grotto::testing {

struct WinRate {
  int wins = 0;
  // Runs that ended in death on the last stage.
  int late_deaths = 0;
  int steps_in_wins = 0;
};

// How one bot of one class fares in a game, on each seed below `seeds`.
inline WinRate win_rate(const Game& game, const std::string& hero_class, const Temper& temper, int seeds) {
  WinRate rate;
  for (int seed = 0; seed < seeds; ++seed) {
    Overrides overrides;
    overrides.assign("seed=" + std::to_string(seed), {"win rate"});
    const Campaign campaign(game, overrides, {hero_class, {}});
    const RunState start = begin_run(campaign);
    Effort unlimited(Effort::kUnlimited);
    const RunState end = go_on_expedition(Journey::onward(campaign, start), temper, unlimited).end;
    rate.wins += end.status == Status::Won ? 1 : 0;
    rate.steps_in_wins += end.status == Status::Won ? end.steps : 0;
    rate.late_deaths += end.status == Status::Dead && campaign.is_last(end.stage_index) ? 1 : 0;
  }
  return rate;
}

}  // namespace grotto::testing

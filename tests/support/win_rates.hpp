#pragma once

#include <string>

#include "campaign/run_state.hpp"
#include "solve/bots/combat_bot.hpp"

namespace grotto::testing {

struct WinRate {
  int wins = 0;
  // Runs that ended in death on the last stage.
  int late_deaths = 0;
  int steps_in_wins = 0;
};

// From stage to stage, until the game is won or the bot dies or gives up.
inline RunState played_by_bot(const Campaign& campaign, RunState run, const BotProfile& profile) {
  Workspace work;
  SearchBudget unlimited(SearchBudget::kUnlimited);
  for (bool is_out = true; is_out && run.status == Status::Playing;) {
    const Playout playout = play_with_bot({*run.stage, run.board}, profile, unlimited);
    advance(campaign, run, playout.moves, work);
    is_out = playout.end.outcome == Outcome::Exited;
  }
  return run;
}

// How one bot of one class fares in a game, on each seed below `seeds`.
inline WinRate win_rate(const Game& game, const std::string& hero_class, const BotProfile& profile,
                        int seeds) {
  WinRate rate;
  for (int seed = 0; seed < seeds; ++seed) {
    Overrides overrides;
    overrides.assign("seed=" + std::to_string(seed), {"win rate"});
    const Campaign campaign(game, overrides, {hero_class, {}});
    const RunState end = played_by_bot(campaign, begin_run(campaign), profile);
    rate.wins += end.status == Status::Won ? 1 : 0;
    rate.steps_in_wins += end.status == Status::Won ? end.steps : 0;
    rate.late_deaths += end.status == Status::Dead && !campaign.graph().below(end.site()) ? 1 : 0;
  }
  return rate;
}

}  // namespace grotto::testing

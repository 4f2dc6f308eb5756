#include "run/random_walk.hpp"

namespace grotto {

WalkReport walk_at_random(const Campaign& campaign, const RunState& start, std::int64_t steps) {
  constexpr int kLongestWalk = 200;
  RunState run = start;
  Workspace work;
  Roll roll(start.stage->settings.seed, Purpose::Bot, 0, 0);
  WalkReport report;
  for (; steps > 0; --steps) {
    if (run.status != Status::Playing || run.steps == kLongestWalk) run.revert_to(start);
    if (run.steps == 0) ++report.runs;
    advance(campaign, run, {Verb::Walk, roll.pick(run.stage->directions())}, work);
    if (run.status == Status::Won) ++report.wins;
    if (run.status == Status::Dead) ++report.deaths;
  }
  return report;
}

}  // namespace grotto

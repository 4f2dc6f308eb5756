#include "check/expedition.hpp"

#include "check/run_world.hpp"

namespace grotto {

Expedition go_on_expedition(const Journey& journey, const Temper& temper, Effort& effort) {
  Expedition expedition{{}, journey.from};
  RunState& run = expedition.end;
  Workspace work;
  while (!has_cleared(run, journey.last_index) && run.stage->has_characters()) {
    const Adventure leg = go_adventuring({*run.stage, run.board}, temper, effort);
    advance(journey.campaign, run, leg.moves, work);
    expedition.moves.insert(expedition.moves.end(), leg.moves.begin(), leg.moves.end());
    if (leg.end.outcome != Outcome::Exited) break;
  }
  return expedition;
}

}  // namespace grotto

#pragma once

#include "check/chain.hpp"

namespace grotto {

// A stretch of a win that is spent on one stage.
struct Leg {
  RunState arrival;
  Moves moves;
  Kit leaves_with;
};

// Calls `visit` for each leg in turn.
template <typename Visit>
void for_each_leg(const Journey& journey, const Moves& moves, Visit visit) {
  RunState run = journey.from;
  Workspace work;
  Leg leg{run, {}, {}};
  for (const Action action : moves) {
    leg.moves.push_back(action);
    advance(journey.campaign, run, action, work);
    if (run.stage == leg.arrival.stage && run.status == Status::Playing) continue;
    leg.leaves_with = run.hero().kit;
    visit(leg);
    leg = {run, {}, {}};
  }
}

// A win of the journey that is no longer than this one.
Moves shortened(const Journey& journey, const Moves& moves, Effort& effort);

}  // namespace grotto

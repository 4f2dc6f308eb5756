#pragma once

#include <functional>
#include "check/game_problem.hpp"
#include "solve/search_budget.hpp"

namespace grotto {

// A stretch of a win that is spent on one floor.
struct Segment {
  RunState arrival;
  Moves moves;
  Kit leaves_with;
  // The least of each supply that the hero had on the way.
  Kit lowest;
};

// Calls `visit` for each segment in turn.
template <typename Visit>
void for_each_segment(const GameProblem& goal, const Moves& moves, Visit visit) {
  RunState run = goal.from;
  Workspace work;
  Segment segment{run, {}, {}, run.hero().kit};
  for (const Action action : moves) {
    segment.moves.push_back(action);
    advance(goal.campaign, run, action, work);
    segment.lowest = segment.lowest.least_with(run.hero().kit);
    if (run.stage == segment.arrival.stage && run.status == Status::Playing) continue;
    segment.leaves_with = run.hero().kit;
    visit(segment);
    segment = {run, {}, {}, run.hero().kit};
  }
}

// A win of the goal that is no longer than this one. It tries those segments that `is_worth_trying` picks.
Moves shortened(const GameProblem& goal, const Moves& moves, SearchBudget& budget,
                const std::function<bool(std::size_t)>& is_worth_trying);

}  // namespace grotto

#include "check/segments.hpp"

#include <vector>

#include "solve/par.hpp"
#include "solve/simplified.hpp"
#include "solve/solve.hpp"

namespace grotto {
namespace {

struct Part {
  Moves moves;
  // What the hero must leave with for the later parts to work as they are.
  Kit needed;
};

// Supplies that no later part touches are free to spend, so a stage's par does not depend on stages that ask
// nothing of it.
std::vector<Part> parts_of(const GameProblem& goal, const Moves& moves) {
  std::vector<Part> parts;
  std::vector<Kit> lowest;
  std::vector<bool> carries;
  for_each_segment(goal, moves, [&](const Segment& segment) {
    parts.push_back({segment.moves, segment.leaves_with});
    lowest.push_back(segment.lowest);
    carries.push_back(segment.arrival.stage->settings.carry);
  });
  Kit spare = parts.back().needed;
  for (std::size_t index = parts.size(); index-- > 0;) {
    Kit& needed = parts[index].needed;
    // A stage that starts afresh asks nothing of those before it.
    if (index + 1 < parts.size() && !carries[index + 1]) spare = needed;
    // The hero must keep one point of health to stay alive.
    needed = {needed.health - spare.health + 1, needed.arrows - spare.arrows,
              needed.teleports - spare.teleports};
    spare = spare.least_with(lowest[index]);
  }
  return parts;
}

}  // namespace

Moves shortened(const GameProblem& goal, const Moves& moves, SearchBudget& budget,
                const std::function<bool(std::size_t)>& is_worth_trying) {
  if (moves.empty() || !budget.spend(0)) return moves;
  RunState run = goal.from;
  Workspace work;
  Moves shorter;
  std::vector<Part> parts = parts_of(goal, moves);
  for (Part& part : parts) {
    // A character may need items or levels for later stages, which a kit cannot express. So its moves may
    // change only in the last part.
    const bool may_change = !budget.is_over() && is_worth_trying(to_index(&part - parts.data())) &&
                            (&part == &parts.back() || plays_plainly(*run.stage, run.board));
    if (may_change && moves_to_win({*run.stage, run.board, part.needed}, part.moves, budget) > 0) {
      const Simplified simplified({*run.stage, run.board, part.needed});
      // With only one part, the proof of par has already made this search.
      ShorterWin<Action> found = parts.size() == 1 ? ShorterWin<Action>{}
                                                   : find_shorter_win(simplified.problem(), part.moves.size(),
                                                                      kQuickProofBudget, budget);
      if (found.status == SearchStatus::Won) part.moves = std::move(found.moves);
      if (!found.is_settled()) part.moves = shorten(simplified.problem(), std::move(part.moves), budget);
    }
    advance(goal.campaign, run, part.moves, work);
    shorter.insert(shorter.end(), part.moves.begin(), part.moves.end());
  }
  // The win may return to a stage that is now played differently, and then fail. If so, the old moves stand.
  return goal.is_solved(run) ? shorter : moves;
}

}  // namespace grotto

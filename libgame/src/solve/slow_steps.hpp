#pragma once

#include <optional>
#include <span>

#include "solve/problem.hpp"

// Searches look at the clock after a batch of steps, which is too seldom where each step is slow.
namespace grotto {

// Whether the budget is cancelled. It asks only if the step just played may have been slow, for its rules, a
// crowd or the board's size.
inline bool must_stop(const BoardState& state, const Workspace& work, SearchBudget& budget) {
  constexpr std::size_t kCrowd = 32;
  return (rule_cost(work) > 0 || state.creatures.size() > kCrowd || state.bytes() > kBytesToAPosition) &&
         budget.is_cancelled();
}

// Nothing if it must stop on the way.
std::optional<BoardState> state_after(const Problem& problem, std::span<const Action> moves,
                                      SearchBudget& budget);

}  // namespace grotto

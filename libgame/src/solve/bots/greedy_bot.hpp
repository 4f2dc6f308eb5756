#pragma once

#include "solve/problem.hpp"
#include "solve/search_budget.hpp"

namespace grotto {

// The moves of a bot that walks to the nearest loot and then to the exit, round traps but heedless of all
// that moves, if it wins. Bots of different `variant` choose differently among equally short paths.
std::optional<Moves> greedy_win(const Problem& problem, int variant = 0);
// Spends none of the budget, but gives up on a long walk once it is over.
std::optional<Moves> greedy_win(const Problem& problem, SearchBudget& budget, int variant = 0);

}  // namespace grotto

#pragma once

#include "solve/problem.hpp"
#include "solve/search_budget.hpp"

namespace grotto {

// Looks for a win, or a proof that there is none, until the budget runs out.
Verdict solve(const Problem& problem, SearchBudget& budget, int threads = 1);

// A win that is no longer than this one, by methods that prove nothing.
Moves shorten(const Problem& problem, Moves moves, SearchBudget& budget);

// "searched 1.2 million positions; at best collected 3 of 5"
std::string how_far(const Progress& progress);

}  // namespace grotto

#pragma once

#include "solve/problem.hpp"
#include "solve/search_budget.hpp"
#include "solve/verdict.hpp"

namespace grotto {

// The verdict once all `positions` have been searched without a win, with the likeliest cause and its cells.
Verdict explain_failure(const Problem& problem, std::size_t positions, int most_collected,
                        SearchBudget& time);

}  // namespace grotto

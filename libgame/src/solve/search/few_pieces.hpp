#pragma once

#include <optional>
#include "solve/problem.hpp"
#include "solve/search_budget.hpp"
#include "solve/verdict.hpp"

namespace grotto {

// Where pieces do nothing but stand in the way, a board that cannot be won with most of them taken off cannot
// be won at all. This tries that with the few that are nearest to an exit or to a piece of loot.
std::optional<Verdict> blame_a_few_pieces(const Problem& problem, SearchBudget& budget);

}  // namespace grotto

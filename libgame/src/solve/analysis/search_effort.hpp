#pragma once

#include <optional>
#include "solve/problem.hpp"
#include "solve/search_budget.hpp"

namespace grotto {

// How much looking it takes to find a win.
struct SearchEffort {
  // In positions between which one has to choose, so that mere walking and length do not count. 0 for none.
  std::int64_t choices = 0;
  // The win, or as much of it as takes thought.
  Moves moves;
};

// The least that any of the searches takes, each with a fixed budget. Nothing if none finds a win.
std::optional<SearchEffort> least_search_effort(const Problem& problem, SearchBudget& time);

}  // namespace grotto

#pragma once

#include <string_view>

#include <optional>
#include "solve/problem.hpp"
#include "solve/search_budget.hpp"

namespace grotto {

// From 1 to 10. docs/reference/checking.md gives the method.
struct Difficulty {
  int points = 1;
  // What they come from, in tenths of a point.
  int search = 0;
  int traps = 0;
  int detours = 0;
  int timing = 0;

  std::string_view name() const {
    return points <= 2 ? "easy" : points <= 5 ? "medium" : points <= 7 ? "hard" : "fiendish";
  }
};

// Of a problem that can be won. It finds a win of its own with a fixed budget, so that the rating depends on
// nothing but the problem. Nothing if `time` ran out first.
std::optional<Difficulty> rate_difficulty(const Problem& problem, SearchBudget& time);
// For want of time to do better.
Difficulty difficulty_by_length(std::size_t steps);

}  // namespace grotto

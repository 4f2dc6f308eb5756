#pragma once

#include <string_view>

#include "solve/effort.hpp"
#include "solve/problem.hpp"

namespace grotto {

// From 1 to 10. docs/checking.md gives the method.
struct Difficulty {
  int points = 1;

  std::string_view name() const {
    return points <= 2 ? "easy" : points <= 5 ? "medium" : points <= 7 ? "hard" : "fiendish";
  }
};

// `solution` must win.
Difficulty rate_difficulty(const Problem& problem, const Moves& solution);

}  // namespace grotto

#pragma once

#include <exception>

#include "check/game_problem.hpp"
#include "solve/search_budget.hpp"

namespace grotto {

// What a campaign's checkpoint throws to end a check.
struct OutOfTime : std::exception {};

inline void stop_if_over(SearchBudget& time) {
  if (!time.spend(0)) throw OutOfTime();
}

struct GameSearchResult {
  Verdict verdict;
  // If it is unknown: the moves of the try that saw the most floors, up to its last arrival.
  Moves farthest{};
  // The InputError of a floor that could not be generated, which ended the search.
  std::exception_ptr fault{};
};

// Plays floor after floor with what the hero really carries, until one try wins, the game is shown to be
// impossible for every way of arriving at some floor, or the budget runs out.
GameSearchResult search_game(const GameProblem& goal, SearchBudget& budget, int threads = 1);
// The same, but it throws the fault.
Verdict solve_game(const GameProblem& goal, SearchBudget& budget, int threads = 1);

}  // namespace grotto

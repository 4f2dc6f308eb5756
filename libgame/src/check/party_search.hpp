#pragma once

#include <vector>
#include "check/game_problem.hpp"
#include "solve/search_budget.hpp"
#include "solve/verdict.hpp"

namespace grotto {

struct PartyFinding {
  // Its moves are empty: the stages have them.
  Verdict verdict;
  struct Crossing {
    RunState arrival;
    PartyMoves moves;
    bool is_shortest = false;
    // A party wins if any of it gets out.
    int falls = 0;
  };
  std::vector<Crossing> crossings{};
};

// Takes a party through the floors in turn. It says "impossible" only of a floor that has one way of being
// entered.
PartyFinding search_for_party(const GameProblem& goal, SearchBudget& budget);

}  // namespace grotto

#pragma once

#include <optional>
#include <vector>

#include "check/game_problem.hpp"
#include "solve/search_budget.hpp"

namespace grotto {

// Arguments that a game cannot be won which need no search.

// A floor that every way through the game must cross, and that no hero can, whatever they bring.
std::optional<Verdict> obstacle_on_every_route(const GameProblem& goal, SearchBudget& budget);

// The verdict on a floor, made to say which floor.
Verdict about_floor(Verdict verdict, const Campaign& campaign, const FloorKey& floor);

}  // namespace grotto

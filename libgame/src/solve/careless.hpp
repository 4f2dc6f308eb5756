#pragma once

#include "solve/effort.hpp"
#include "solve/problem.hpp"

namespace grotto {

// The moves of a bot that walks to the nearest loot and then to the exit, round traps but heedless of all
// that moves, if it wins. Bots of different `habit` choose differently among equally short paths.
std::optional<Moves> careless_win(const Problem& problem, int habit = 0);
// Spends none of the effort, but gives up on a long walk once it is over.
std::optional<Moves> careless_win(const Problem& problem, Effort& effort, int habit = 0);

}  // namespace grotto

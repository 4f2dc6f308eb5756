#pragma once

#include "solve/effort.hpp"
#include "solve/problem.hpp"

namespace grotto {

// Looks for a win, or a proof that there is none, until the effort runs out.
Verdict solve(const Problem& problem, Effort& effort, int threads = 1);

// A win that is no longer than this one, and is the shortest if the board is small.
Moves shorten(const Problem& problem, Moves moves, Effort& effort);

// "searched 1.2 million positions; at best collected 3 of 5"
std::string how_far(const Progress& progress);

}  // namespace grotto

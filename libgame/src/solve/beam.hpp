#pragma once

#include <limits>

#include "solve/appraisal.hpp"
#include "solve/effort.hpp"
#include "solve/trail.hpp"

namespace grotto {

struct Attempt {
  // Positions kept at each step.
  int width = 1;
  // Picks the style and the noise.
  int number = 0;
  std::size_t most_moves = std::numeric_limits<std::size_t>::max();
  // To remember, which bounds its memory.
  std::size_t most_positions = Trail::kUsualLength;
};

struct Foray {
  bool won = false;
  // To the win, or else to the most loot that was collected.
  Moves moves;
  int collected = 0;
};

// Beam search: plays all its positions forward a step at a time, and keeps the most promising, spread over
// the board.
Foray beam_search(const Problem& problem, const Attempt& attempt, Effort& effort);

}  // namespace grotto

#pragma once

#include <limits>
#include <optional>

#include "sim/move_tree.hpp"
#include "solve/search/evaluation.hpp"
#include "solve/search_budget.hpp"

namespace grotto {

struct BeamOptions {
  // Positions kept at each step.
  int width = 1;
  // Picks the weights and the noise.
  int number = 0;
  std::size_t most_moves = std::numeric_limits<std::size_t>::max();
  // How many positions it may remember, which bounds its memory.
  std::size_t most_positions = MoveTree::kUsualLength;
  // In place of the weights that `number` picks.
  std::optional<HeuristicWeights> weights{};
  // What each position costs the budget, in place of a figure that follows its size in memory.
  std::optional<std::int64_t> position_cost{};
};

struct BeamResult {
  bool won = false;
  // To the win, or else to the most loot that was collected.
  Moves moves;
  int collected = 0;
};

// Beam search: plays all its positions forward a step at a time, and keeps the most promising, spread over
// the board.
BeamResult beam_search(const Problem& problem, const BeamOptions& options, SearchBudget& budget);

}  // namespace grotto

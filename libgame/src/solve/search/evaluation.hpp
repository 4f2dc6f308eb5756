#pragma once

#include "solve/problem.hpp"
#include "solve/search/distance_heuristic.hpp"

namespace grotto {

// What one attempt values, in steps of walking. No one set suits every board, so attempts differ.
struct HeuristicWeights {
  // What a piece of loot is worth in hand, and what it is worth to bring a missing one into being.
  int loot = 24;
  int missing_loot = 24;
  // Loot to make beyond what is needed, in case some cannot be reached.
  int spare_loot = 0;
  // Whether to make the missing loot before gathering what lies about.
  bool hunts_first = true;
  // What an arrow or teleport is worth unspent.
  int supplies = 8;
  // What blasting a wall is worth, and whether to seek out cave creatures for it.
  int breach = 0;
  // Charged for each rival on the same cell in the same step, and for each earlier step spent there in vain.
  int crowding = 4;
  int staleness = 1;
  int noise = 1;

  // Number 0 is the default.
  static HeuristicWeights numbered(int number);
};

struct Evaluation {
  // How much is left to achieve; lower is better.
  int shortfall = 0;
  // Equal for positions that have achieved the same.
  std::uint64_t milestone = 0;
  // Steps that it would cost to get on, at a guess, and the directions that lead there.
  int distance = 0;
  std::uint8_t ways = 0;
};

// What fights, items and doors have gained, in steps of walking. Bounded, so that no farming goes on for
// ever.
int encounter_gains(const Stage& stage, const BoardState& state);

Evaluation evaluate(const Problem& problem, const HeuristicWeights& weights, const BoardState& state,
                    DistanceHeuristic& heuristic);

}  // namespace grotto

#pragma once

#include <vector>
#include "check/game_problem.hpp"

namespace grotto {

// In a chain: the best state in which a hero could come to each stage, leaving aside what a catalog gives.
class BestArrivals {
 public:
  explicit BestArrivals(const GameProblem& goal);

  // The hero's own kit, and every quiver and charge on the other stages that can be reached before this one.
  Kit kit(int index);
  BoardState state(int index);

 private:
  Kit supplies_on(int index) const;

  const GameProblem& goal_;
  int first_;
  // Running totals of the supplies, from the first stage that can be reached.
  std::vector<Kit> totals_{Kit{}};
};

// The kit with all of a board's quivers and charges.
Kit with_supplies(Kit kit, const Terrain& terrain);

}  // namespace grotto

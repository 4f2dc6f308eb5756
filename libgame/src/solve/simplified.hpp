#pragma once

#include <optional>

#include "solve/problem.hpp"

namespace grotto {

// Whether a catalog, if the stage has one, can make no difference from here: nothing of it can be met, and
// the hero has nothing from it.
bool plays_plainly(const Stage& stage, const BoardState& state);

// The same problem, without its catalog if it plays plainly. Searches steer differently for a hero with a
// character, and a row that is never met must change no par and no difficulty.
class Simplified {
 public:
  explicit Simplified(const Problem& problem);

  // Refers to this and to the original.
  Problem problem() const;

 private:
  Problem original_;
  std::optional<Stage> plain_stage_;
  BoardState plain_start_;
};

}  // namespace grotto

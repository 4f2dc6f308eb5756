#pragma once

#include "sim/stage.hpp"

namespace grotto {

// A guess at what the win conditions still ask for. Nothing that is proved depends on it.
struct ConditionEstimate {
  // The cells that fail a condition, and the conditions that have no cell yet.
  int lacking = 0;
  // From each of those cells to the nearest thing that could mend it, and from the hero to the nearest work.
  int distance = 0;
};

ConditionEstimate estimate_conditions(const Stage& stage, const BoardState& state);

}  // namespace grotto

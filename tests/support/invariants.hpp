#pragma once

#include "sim/stage.hpp"

namespace grotto::testing {

// Fails the test unless everything that holds between any two steps holds for this state.
void check_invariants(const Stage& stage, const BoardState& state);

}  // namespace grotto::testing

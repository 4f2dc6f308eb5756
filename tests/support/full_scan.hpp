#pragma once

#include "sim/step_parts.hpp"

namespace grotto::testing {

// The specification of `step`, and the baseline for its speed: every cell gets a turn, awake or not.
inline void full_scan_step(const Stage& stage, BoardState& state, std::span<const Action> actions,
                           Workspace& work) {
  Step current{stage, state, work};
  if (!open_step(current, actions)) return;
  for_each_point(state.terrain.size(), [&](Point p) { take_turn(current, state.terrain.index_of(p)); });
  close_step(current);
}

inline void full_scan_step(const Stage& stage, BoardState& state, Action action, Workspace& work) {
  full_scan_step(stage, state, std::span(&action, 1), work);
}

}  // namespace grotto::testing

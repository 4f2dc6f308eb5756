#pragma once

#include "play/view/scene.hpp"
#include "sim/action.hpp"

namespace grotto {

// Where the leader's action would take effect: the line of fire, the landing cell, or the next cell.
Highlights preview(const Stage& stage, const BoardState& state, Action action);
// The same in every direction that the stage allows.
Highlights preview(const Stage& stage, const BoardState& state, Verb verb);

}  // namespace grotto

#pragma once

#include "base/chance.hpp"
#include "model/board.hpp"
#include "sim/action.hpp"
#include "support/property.hpp"

namespace grotto::testing {

// Any piece that a file can hold may appear, under either preset, with settings that make slow rules quick.
// It has at least one hero.
Board random_board(Dice& roll, Size size);

// Mostly walks, in all eight directions.
Action random_action(Dice& roll);

}  // namespace grotto::testing

#pragma once

#include "generate/floor_proof.hpp"
#include "model/game.hpp"

namespace grotto {

// Floor `depth` of an endless game, counted from 1, with a proof that a hero without arrows or teleports wins
// it under these settings. It depends on its arguments alone. Throws InputError if they allow no such floor.
Board make_floor(
    const Game& game, int depth, const Overrides& settings, const Checkpoint& checkpoint = [] {});

}  // namespace grotto

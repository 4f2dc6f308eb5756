#pragma once

#include "model/game.hpp"

namespace grotto {

// Floor `depth`, counted from 1, with a proof that a hero without arrows or teleports wins it under these
// settings. It depends on its arguments alone. Throws InputError if the settings allow no such floor.
Board make_floor(const Endless& endless, int depth, const Overrides& settings);

}  // namespace grotto

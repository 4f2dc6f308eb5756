#pragma once

#include "base/diagnostic.hpp"
#include "base/errors.hpp"
#include "model/game.hpp"

namespace grotto {

// Counts one more. Throws InputError once a game has too many.
void count_stratum(std::size_t& strata, const Place& place);

// Throws InputError, at the dungeon's or stratum's origin, for what no single key shows: an unknown name, a
// parent that loops, more creatures than cells.
void check_dungeons(const Game& game, const Errors& errors = {});

}  // namespace grotto

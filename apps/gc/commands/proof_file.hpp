#pragma once

#include "model/game.hpp"
#include "storage/files.hpp"

namespace grotto {

// Stores a proof in the .board or .game that `game` was read from, keeping the rest of its text, and returns
// where: a shipped level is copied. Throws InputError for another tool's file, which has no place for one.
Path keep_proof(const Path& file, const Game& game, const Proof& proof);

}  // namespace grotto

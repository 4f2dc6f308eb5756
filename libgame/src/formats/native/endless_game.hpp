#pragma once

#include "model/game.hpp"

namespace grotto {

// What `gp endless SEED` and `gp cave SEED` play. The dungeon is games/endless.game, which is built in.
Game builtin_endless(FloorKind kind, const std::string& seed);

}  // namespace grotto

#pragma once

#include "base/diagnostic.hpp"
#include "model/game.hpp"

namespace grotto {

// The game with a sprite for each emoji that has none, drawn from this machine's font of emoji, for a PNG or
// a GIF. An emoji that the font lacks keeps its stand-in, with a warning.
Game with_emoji_as_sprites(Game game, Warnings& warnings);

}  // namespace grotto

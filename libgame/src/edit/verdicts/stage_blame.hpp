#pragma once

#include <functional>
#include <optional>
#include <string>

#include "model/game.hpp"

namespace grotto {

// For a stage that cannot be won: what the game adds to the board `alone` that makes it so, as in "the game's
// setting preset = puzzle". Nothing if the board is not beatable alone either.
std::optional<std::string> blame_for_stage(const Game& game, std::size_t index, const Board& alone,
                                           const std::function<bool(const Board&)>& is_beatable);

}  // namespace grotto

#pragma once

#include <optional>
#include <span>
#include <string>

#include "base/files.hpp"
#include "model/game.hpp"

namespace grotto {

// Which stage of the old text a stage began as, if any.
using StageOrigin = std::optional<std::size_t>;

// The old text of a game of stages, changed to say `game`. A stage takes its comments and unknown keys with
// it. Nothing if the text cannot be made to say that, as when the catalog has grown.
std::optional<std::string> rewrite_game(std::string_view old_text, const Path& file, const Game& game,
                                        std::span<const StageOrigin> origins);

}  // namespace grotto

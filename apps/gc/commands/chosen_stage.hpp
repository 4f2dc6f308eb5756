#pragma once

#include <functional>
#include <optional>

#include "cli/arguments.hpp"
#include "model/game.hpp"
#include "storage/files.hpp"

namespace grotto {

// The index of the stage that --stage names. Throws InputError if the game, read from `file`, has none such.
std::optional<std::size_t> chosen_stage(const Game& game, const Path& file, const Arguments& arguments);
// That stage as a level of its own or, without --stage, the game as it is.
Game narrowed(
    Game game, const Path& file, const Arguments& arguments, const std::function<void()>& checkpoint = [] {});

}  // namespace grotto

#pragma once

#include <functional>
#include <optional>

#include "cli/arguments.hpp"
#include "gc/commands/timed_check.hpp"
#include "model/game.hpp"
#include "storage/files.hpp"

namespace grotto {

// The index of the stage that --stage names. Throws InputError if the game, read from `file`, has none such.
std::optional<std::size_t> chosen_stage(const Game& game, const Path& file, const Arguments& arguments);
// That stage as a level of its own or, without --stage, the game as it is.
Game narrowed(
    Game game, const Path& file, const Arguments& arguments, const std::function<void()>& checkpoint = [] {});
// The same, but without a proof if the plan leaves no time to play that.
Game narrowed_in_time(const Game& game, const Path& file, const Arguments& arguments, const CheckPlan& plan);
// The game with the values of --set and --seed written into it, for a file that is to keep them.
Game with_given_settings(Game game, const Arguments& arguments);

}  // namespace grotto

#include "gc/commands/chosen_stage.hpp"

#include <fmt/core.h>

#include <limits>

#include "base/text.hpp"
#include "check/game_search.hpp"
#include "check/legs.hpp"
#include "cli/levels.hpp"
#include "gc/commands/commands.hpp"

namespace grotto {

std::optional<std::size_t> chosen_stage(const Game& game, const Path& file, const Arguments& arguments) {
  const auto number = arguments.whole_number(kStageFlag, 1, std::numeric_limits<int>::max());
  if (!number) return std::nullopt;
  const Place place = Place::whole(file.string());
  if (game.endless || game.is_world())
    throw InputError(place, fmt::format("its floors are generated, so it has no stages; for one floor, use: "
                                        "gc generate {} --floor {} -o OUT.board",
                                        printable(file.string()), *number));
  if (*number > std::ssize(game.boards))
    throw InputError(place, fmt::format("it has {}, so --stage cannot be {}",
                                        counted(std::ssize(game.boards), "stage"), *number));
  if (arguments.settings.contains(&Settings::level))
    throw InputError(Place::whole("--stage"), "the setting 'level' picks a stage too; give only one of them");
  return to_index(*number - 1);
}

Game narrowed(Game game, const Path& file, const Arguments& arguments,
              const std::function<void()>& checkpoint) {
  if (const auto index = chosen_stage(game, file, arguments)) return stage_as_level(game, *index, checkpoint);
  return game;
}

Game narrowed_in_time(const Game& game, const Path& file, const Arguments& arguments, const CheckPlan& plan) {
  try {
    return narrowed(game, file, arguments, checkpoint_for(arguments, plan));
  } catch (const OutOfTime&) {
    Game unproved = game;
    unproved.proof.reset();
    return narrowed(std::move(unproved), file, arguments);
  }
}

Game with_given_settings(Game game, const Arguments& arguments) {
  Overrides settings = arguments.settings;
  if (game.endless) {
    // Its seed may be a word, and is no setting of its floors.
    if (settings.contains(&Settings::seed)) game = seeded(std::move(game), arguments);
    settings.erase(&Settings::seed);
    game.settings = game.settings.under(settings);
  }
  game.impose(settings);
  return game;
}

}  // namespace grotto

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/levels.hpp"

#include "formats/level_file.hpp"
#include "gc/commands.hpp"

namespace grotto {

ExitStatus convert_level(const Arguments& arguments) {
  arguments.allow_only({}, "convert");
  if (arguments.words.size() != 3)
    throw InputError(Place::whole("gc convert"), "name two files, as in: gc convert IN.tmj OUT.board");
  Game game = open_level(arguments.words[1]);
  for (Board& board : game.boards) board.rules = board.rules.under(arguments.settings);
  if (game.is_world()) game.rules = game.rules.under(arguments.settings);
  Warnings warnings;
  save_level(arguments.words[2], game, warnings);
  print_warnings(warnings);
  fmt::print("Wrote {}\n", printable(arguments.words[2]));
  return ExitStatus::Done;
}

}  // namespace grotto

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/levels.hpp"
#include "formats/board_file.hpp"
#include "formats/level_file.hpp"
#include "gc/commands.hpp"
#include "generate/floors.hpp"

// The two subcommands that write one level where they are told.

namespace grotto {
namespace {

void write_level(const Path& target, const Game& game) {
  Warnings warnings;
  save_level(target, game, warnings);
  print_warnings(warnings);
}

}  // namespace

ExitStatus convert_level(const Arguments& arguments) {
  arguments.allow_only({}, "convert");
  if (arguments.words.size() != 3)
    throw InputError(Place::whole("gc convert"), "name two files, as in: gc convert IN.tmj OUT.board");
  Game game = open_level(arguments.words[1]);
  for (Board& board : game.boards) board.rules = board.rules.under(arguments.settings);
  write_level(arguments.words[2], game);
  fmt::print("Wrote {}\n", printable(arguments.words[2]));
  return ExitStatus::Done;
}

ExitStatus generate_floor(const Arguments& arguments) {
  arguments.allow_only({kFloorFlag, kOutputFlag}, "generate");
  const std::span<const std::string> source = std::span(arguments.words).subspan(1);
  const std::optional<Game> game = source.empty() ? std::nullopt : endless_game(source, arguments, "0");
  if (!game)
    throw InputError(Place::whole("gc generate"),
                     "name endless or cave, as in: gc generate endless --seed 42 -o OUT.board");

  const auto depth = arguments.whole_number(kFloorFlag, 1, kMillion)
                         .value_or(std::max(1, arguments.settings.resolve().level));
  Board board = make_floor(*game->endless, static_cast<int>(depth), arguments.settings);
  board.rules = board.rules.under(arguments.settings.only(SettingScope::Display));
  if (const auto target = arguments.text(kOutputFlag)) {
    write_level(*target, Game::of(std::move(board)));
    fmt::print("Wrote {}\n", printable(*target));
  } else {
    fmt::print("{}", write_board(board));
  }
  return ExitStatus::Done;
}

}  // namespace grotto

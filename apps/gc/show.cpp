#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/levels.hpp"
#include "gc/commands.hpp"

namespace grotto {
namespace {

void print_credits(const Credits& credits) {
  const std::array<std::pair<std::string_view, const std::string*>, 4> fields{
      {{"Name", &credits.name},
       {"Author", &credits.author},
       {"Licence", &credits.license},
       {"Description", &credits.description}}};
  for (const auto& [label, text] : fields) {
    if (!text->empty()) fmt::print("{}: {}\n", label, printable(*text));
  }
}

void print_stage(const Board& board, const Overrides& settings) {
  fmt::print("{}\n", fmt::join(glyph_rows(board), "\n"));
  print_credits(board.credits);
  const std::vector<std::string> rules = board.rules.under(settings).assignments();
  if (!rules.empty()) fmt::print("Settings: {}\n", fmt::join(rules, " "));
  for (const auto& [point, label] : board.labels)
    fmt::print("Label at {}: {}\n", describe(point), printable(label));
}

void print_game(const Game& game, const Overrides& settings) {
  print_credits(game.credits);
  for (std::size_t index = 0; index < game.boards.size(); ++index) {
    fmt::print("\nStage {}\n", index + 1);
    print_stage(game.boards[index], settings);
  }
  if (!game.old_scores.empty()) fmt::print("\nScores\n");
  for (const OldScore& old : game.old_scores) fmt::print("{:>8}  {}\n", old.score, printable(old.name));
}

}  // namespace

ExitStatus show_levels(const Arguments& arguments) {
  arguments.allow_only({}, "show");
  if (arguments.words.size() < 2)
    throw InputError(Place::whole("gc show"), "name a level, as in: gc show tutorial.game");
  for (const std::string& name : std::span(arguments.words).subspan(1)) {
    const Game game = open_level(name);
    if (game.boards.size() == 1 && extension_of(name) != ".game") {
      print_stage(game.boards.front(), arguments.settings);
    } else {
      print_game(game, arguments.settings);
    }
  }
  return ExitStatus::Done;
}

}  // namespace grotto

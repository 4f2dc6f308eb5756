#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "cli/levels.hpp"
#include "gc/commands/board_text.hpp"
#include "gc/commands/commands.hpp"
#include "gc/commands/design_tables.hpp"
#include "gc/commands/dungeon_report.hpp"
#include "model/spelling.hpp"
#include "text/phrases.hpp"

namespace grotto {
namespace {

void print_credits(const Credits& credits) {
  const std::array<std::pair<std::string_view, const std::string*>, 4> fields{
      {{"Name", &credits.name},
       {"Author", &credits.author},
       {"License", &credits.license},
       {"Description", &credits.description}}};
  for (const auto& [label, text] : fields) {
    if (!text->empty()) fmt::print("{}: {}\n", label, printable(*text));
  }
}

// Only the glyphs that the grid uses.
void print_legend(const Board& board) {
  std::string seen;
  std::vector<std::string> entries;
  for (const Piece piece : board.grid.cells()) {
    const char glyph = glyph_of(board, piece);
    if (piece.stack == StackId::None || seen.find(glyph) != std::string::npos) continue;
    seen += glyph;
    entries.push_back(fmt::format("{} {}", glyph, in_words(*board.catalog, stack_of(board, piece))));
  }
  std::stable_sort(entries.begin(), entries.end());
  if (!entries.empty()) fmt::print("Legend: {}\n", fmt::join(entries, ", "));
}

void print_fixtures(const Board& board) {
  print_legend(board);
  if (!board.mechanics.empty()) fmt::print("Mechanics: {}\n", fmt::join(board.mechanics, ", "));
  for (const Zone& zone : board.zones) {
    fmt::print("Zone {} at {}: {} by {}\n", printable(zone.name), describe(zone.area.corner),
               zone.area.size.width, zone.area.size.height);
  }
  for (const auto& [point, lock] : board.locks) {
    fmt::print("Lock {}at {}: {}\n", lock.name.empty() ? "" : printable(lock.name) + " ", describe(point),
               printable(lock_in_words(board, lock)));
  }
  for (const auto& [point, text] : board.signs)
    fmt::print("Sign at {}: {}\n", describe(point), printable(text));
}

void print_stage(const Board& board, const Arguments& arguments) {
  if (arguments.has(kShowBordersFlag)) {
    print_borders(board, arguments.settings);
  } else {
    fmt::print("{}\n", fmt::join(glyph_rows(board), "\n"));
  }
  print_credits(board.credits);
  const std::vector<std::string> named_settings = board.settings.under(arguments.settings).assignments();
  if (!named_settings.empty()) fmt::print("Settings: {}\n", fmt::join(named_settings, " "));
  for (const auto& [point, label] : board.labels)
    fmt::print("Label at {}: {}\n", describe(point), printable(label));
  print_fixtures(board);
}

void print_game(const Game& game, const Arguments& arguments) {
  print_credits(game.credits);
  for (std::size_t index = 0; index < game.boards.size(); ++index) {
    fmt::print("\nStage {}\n", index + 1);
    print_stage(game.boards[index], arguments);
  }
  for (const Board& drawing : game.drawings) {
    fmt::print("\nDrawing\n");
    print_stage(drawing, arguments);
  }
  if (!game.old_scores.empty()) fmt::print("\nScores\n");
  for (const OldScore& old : game.old_scores) fmt::print("{:>8}  {}\n", old.score, printable(old.name));
}

}  // namespace

ExitStatus show_levels(const Arguments& arguments) {
  arguments.allow_only({kItemsFlag, kAchievementsFlag, kShowBordersFlag, kFloorsFlag}, "show");
  if (arguments.words.size() < 2)
    throw InputError(Place::whole("gc show"), "name a level, as in: gc show tutorial.game");
  for (const std::string& name : std::span(arguments.words).subspan(1)) {
    const Game game = open_level(name);
    if (arguments.has(kItemsFlag)) print_equipment(game.catalog());
    if (arguments.has(kAchievementsFlag)) print_achievements(game.catalog());
    if ((arguments.has(kItemsFlag) || arguments.has(kAchievementsFlag)) && !arguments.has(kShowBordersFlag))
      continue;
    if (game.boards.size() == 1 && extension_of(name) != ".game") {
      print_stage(game.boards.front(), arguments);
    } else {
      print_game(game, arguments);
    }
    if (!game.dungeons.empty()) {
      print_dungeon_tables(Campaign(seeded(game, arguments), arguments.settings),
                           static_cast<int>(arguments.whole_number(kFloorsFlag, 1, 10'000).value_or(0)));
    }
  }
  return ExitStatus::Done;
}

}  // namespace grotto

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/levels.hpp"
#include "formats/native/board_file.hpp"
#include "gc/commands/commands.hpp"
#include "gc/commands/dungeon_report.hpp"
#include "generate/floors.hpp"
#include "storage/level_file.hpp"

namespace grotto {
namespace {

Game source_of_floors(const Arguments& arguments) {
  const std::span<const std::string> source = std::span(arguments.words).subspan(1);
  if (source.empty())
    throw InputError(
        Place::whole("gc generate"),
        "name endless, cave or a dungeon's file, as in: gc generate endless --seed 42 -o OUT.board");
  if (std::optional<Game> endless = endless_game(source, arguments, "0")) return *endless;
  Game game = seeded(open_level(source[0]), arguments);
  if (source.size() > 1 || (game.dungeons.empty() && !game.endless)) {
    throw InputError(Place::whole(source[0]), "expected endless, cave, or one file with a dungeon in it");
  }
  return game;
}

int chosen_dungeon(const Game& game, const Arguments& arguments) {
  const std::optional<std::string> name = arguments.text(kDungeonFlag);
  const std::optional<int> found = name ? find_dungeon(game.dungeons, *name) : 0;
  if (!found)
    throw InputError(Place::whole("--dungeon"), fmt::format("there is no dungeon '{}'{}", excerpt(*name),
                                                            suggestion(*name, names_of(game.dungeons))));
  return *found;
}

// A random cave has no stratum, and nothing but its area and creatures to count.
std::string cave_json(const Board& board, int depth) {
  const std::vector<Piece>& cells = board.grid.cells();
  const auto count = [&](Trait traits) {
    return std::count_if(cells.begin(), cells.end(), [&](Piece piece) { return has(piece.tile, traits); });
  };
  return fmt::format(
      R"({{"floor":{},"stratum":0,"area":{},"level":1,"monsters":{},"champions":0,"props":0,"npcs":0,"creeps":0,"gold":0}})",
      depth, count(Trait::Walkable | Trait::MonsterPassable | Trait::Enemy), count(Trait::Enemy));
}

}  // namespace

ExitStatus generate_floor(const Arguments& arguments) {
  arguments.allow_only({kFloorFlag, kDungeonFlag, kOutputFlag, kJsonFlag}, "generate");
  const Campaign campaign(source_of_floors(arguments), arguments.settings);
  const Game& game = campaign.game();
  const auto depth = static_cast<int>(
      arguments.whole_number(kFloorFlag, 1, kDeepestFloor).value_or(campaign.first_stage() + 1));
  const int dungeon = chosen_dungeon(game, arguments);

  Board board;
  std::string json;
  if (game.dungeons.empty()) {
    board = make_floor(game, depth, campaign.floor_settings());
    json = cave_json(board, depth);
  } else {
    DungeonFloor floor = floor_for_new_hero(campaign, dungeon, depth);
    json = floor_json(campaign, dungeon, depth, floor);
    board = std::move(floor.board);
  }
  board.settings = board.settings.under(arguments.settings.only(SettingScope::Display));

  const std::optional<std::string> target = arguments.text(kOutputFlag);
  if (target) {
    Warnings warnings;
    save_level(*target, Game::of(board), warnings);
    print_warnings(warnings);
  }
  fmt::print("{}", arguments.has(kJsonFlag) ? json + "\n"
                   : target                 ? fmt::format("Wrote {}\n", printable(*target))
                                            : write_board(board));
  return ExitStatus::Done;
}

}  // namespace grotto

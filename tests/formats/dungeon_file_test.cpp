#include "edit/tools/tools.hpp"
#include "formats/native/board_rewrite.hpp"
#include "formats/reading.hpp"
#include "generate/dungeon_floor.hpp"
#include "support/worlds.hpp"

namespace grotto::testing {
namespace {

using DungeonFiles = LevelFiles;

constexpr const char* kEveryStratumKey = R"(floors = 2
name_override = "The \"Pit\""
description = "Damp."
weight = 3
pool = "town"
layout = ["maze", "caverns"]
width = [25, 31]
height = 15
vaults = ["shrine"]
vault_count = [0, 1]
pieces = { trap = [1, 2], quiver = 1 }
punishing = 5
forgiving = 6
monster_levels = [2, 9]
allow_portals = false
allow_pet_return = false
dont_store = true
no_random_quests = true
camera_mult = 1.25
angle_offset = -90.5
cinematic = "One.\nTwo."
grants = "delve"
completes = ["delve"]
monsters = { class = "foes", randomized = true, per_cell = [0.01, 0.0125] }
champions = { class = "rats", count = 1 }
props = { class = "urns", count = [1, 2] }
npcs = { class = "traders" }
creeps = { class = "frogs", per_cell = 0.005 }
gold = { count = 2 }
fish = "pond"
quest_monsters = { class = "foes", randomized = true }
quest_items = "trinkets"
quest_champions = "rats"
rules = { arrows = 9 })";

Game game_with_every_key() {
  return world_game(
      dungeon_toml("mine",
                   "display_name = '矿'\nparent_dungeon = 'town'\nparent_town = 'town'\nleads_to = 'town'\n"
                   "level_match = [2, 8]\nlevel_offset = -1\nmonster_level_mult = 1.5\nvolatile = true\n"
                   "bottomless = true",
                   {kEveryStratumKey}) +
      town_toml("mine") + "[[quest]]\nname = 'delve'\n");
}

Board furnished_floor(int depth = 1) {
  return make_dungeon_floor(game_with_every_key(), {.depth = depth, .level = 2}, Seed{3}, {}).board;
}

TEST_F(DungeonFiles, EveryKeySurvivesWritingAndReading) {
  const Game game = game_with_every_key();
  const Stratum& stratum = game.dungeons.at(0).strata.at(0);
  EXPECT_EQ(stratum[SpawnGroup::Monsters],
            (Population{{"foes", true}, {}, Density{Decimal{10'000}, Decimal{12'500}}}));
  EXPECT_EQ(stratum.angle_offset, Decimal{-90'500'000});
  save("a.game", game);
  EXPECT_EQ(load_level(scratch.path() / "a.game", warnings), game);
  EXPECT_THAT(warnings.lines(), IsEmpty());
}

TEST_F(DungeonFiles, FaultsAreNamedWithTheirLine) {
  // The dungeon's own keys are on line 5, and its stratum's on line 7.
  const auto fault = [&](std::string_view keys, const std::string& stratum) {
    return refusal("a.game", world_toml(dungeon_toml("mine", keys, {stratum})));
  };
  EXPECT_THAT(fault("level_match = [9, 2]", ""), names("a.game:5:", "level_match"));
  EXPECT_THAT(fault("volatile = 'yes'", ""), names("a.game:5:", "volatile"));
  EXPECT_THAT(fault("parent_dungeon = 'mine'", ""), names("a.game:3:", "parents loop"));
  EXPECT_THAT(fault("parent_town = 'mime'", ""), names("a.game:3:", "mime"));
  EXPECT_THAT(fault("bottomless = true", "weight = 0"), names("a.game:3:", "no stratum with a weight"));
  EXPECT_THAT(fault("", "gold = { per_cell = [0.2, 0.1] }"), names("a.game:7:", "above its maximum"));
  EXPECT_THAT(fault("", "layout = 'mace'"), names("a.game:7:", "maze"));
  EXPECT_THAT(fault("", "monsters = { count = 900 }"), names("a.game:6:", "more creatures than cells"));
  EXPECT_THAT(fault("", "props = { count = 2 }"), names("a.game:6:", "no class"));
  EXPECT_THAT(fault("", "board = 'shrine'"), HasSubstr("a.game:6:"));
  EXPECT_THAT(fault("", "grants = 'nothing'"), names("a.game:6:", "quest"));
}

TEST_F(DungeonFiles, AGeneratedFloorComesBackFromABoardFile) {
  for (const int depth : {1, 2, 3})
    EXPECT_EQ(through("a.board", furnished_floor(depth)), furnished_floor(depth));
}

TEST_F(DungeonFiles, EditingAGeneratedFloorLosesNothing) {
  Board floor = furnished_floor();
  floor.destinations[floor.find(Tile::ClosedExit).at(0)] = "town";
  const std::string text = write_board(floor) + "# mine\n";
  const auto expect_kept = [&](const Board& edited) {
    const std::string rewritten = rewrite_board(text, edited);
    EXPECT_EQ(read_board(rewritten, "a.board", warnings), edited);
    EXPECT_THAT(rewritten, HasSubstr("# mine"));
  };
  Board retold = floor;
  retold.story = "Three.";
  retold.fish = "trinkets";
  retold.destinations.begin()->second = "mine";
  for (auto& [at, placed] : retold.placed) placed = {placed.name, 0, 1, {}};
  expect_kept(retold);

  Draft draft(floor);
  for (const auto& [at, placed] : floor.placed)
    paint(draft, at, {placed.champion.empty() ? Tile::Floor : Tile::Monster});
  EXPECT_THAT(draft.board().placed, IsEmpty());
  expect_kept(draft.board());

  Draft cropped(floor);
  resize(cropped, {15, 9});
  expect_kept(cropped.board());
  EXPECT_THAT(warnings.lines(), IsEmpty());
}

TEST_F(DungeonFiles, TiledKeepsWhatAScriptRefuses) {
  const auto expect_carried = [&](const std::string& text) {
    const Board board = load_board("a.board", text);
    for (const char* name : {"a.tmj", "a.tmx"}) expect_alike(through(name, board), board);
    EXPECT_THAT(error_of([&] { through("a.txt", board); }), names("a.txt", "cannot hold")) << text;
  };
  expect_carried(write_board(furnished_floor()));
  expect_carried("J$-\n[board]\nstory = 'Hush.'\n");
  expect_carried("J$-\n[[door]]\nrow = 1\ncolumn = 3\nto = 'town'\n");
  expect_carried("Js$-\n[[piece]]\nrow = 1\ncolumn = 2\nchampion = 'Ulka'\n");
  expect_carried("J&$-\n[[piece]]\nrow = 1\ncolumn = 2\nitem = 'gold'\n");
}

TEST_F(DungeonFiles, TheFirstFormatStillReads) {
  const Game game = load_level(source_path("tests/formats/samples/dungeons-1.game"), warnings);
  EXPECT_THAT(warnings.lines(), IsEmpty());
  EXPECT_EQ(game.dungeons.at(0).parent_town, "town");
  EXPECT_EQ(game.dungeons.at(0).strata.at(2)[SpawnGroup::Monsters], (Population{{"foes"}, Range{2, 2}, {}}));
  EXPECT_EQ(game.catalog().quests.at(0).goal.count, 2);
}

}  // namespace
}  // namespace grotto::testing

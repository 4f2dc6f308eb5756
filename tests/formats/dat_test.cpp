#include <fmt/core.h>

#include <set>

#include "formats/reading.hpp"
#include "generate/dungeon_floor.hpp"
#include "model/drawing.hpp"

namespace grotto::testing {
namespace {

using DatFiles = LevelFiles;

std::string dat_dungeon(std::string_view name, std::string_view keys, std::string_view stratum = "") {
  return fmt::format("[DUNGEON]\n<STRING>NAME:{}\n{}\n[STRATA0]\n{}\n[/STRATA0]\n[/DUNGEON]\n", name, keys,
                     stratum);
}

std::string dat_class(std::string_view name, std::initializer_list<std::string_view> objects) {
  std::string text = fmt::format("[SPAWNCLASS]\n<STRING>NAME:{}\n", name);
  for (const std::string_view object : objects) text += fmt::format("[OBJECT]\n{}\n[/OBJECT]\n", object);
  return text + "[/SPAWNCLASS]\n";
}

std::string as_windows_saves(std::u16string_view text) {
  std::string bytes = "\xFF\xFE";
  for (const char16_t unit : text) {
    if (unit == u'\n') bytes += std::string("\r\0", 2);
    bytes += {static_cast<char>(unit & 0xFFU), static_cast<char>(unit >> 8U)};
  }
  return bytes;
}

TEST_F(DatFiles, AreReadAsTheirOwnToolsWriteThem) {
  const Game game = load("x.DAT", as_windows_saves(uR"(// A note
[DUNGEON]
	<STRING>NAME:  Salt
	<TRANSLATE>DISPLAYNAME:|c00FFD700盐矿|u
	<BOOL>VOLATILE:TRUE
	<STRING>PLAYER_LVL_MATCH_MIN:4
	<INTEGER>PLAYER_LVL_MATCH_MAX:0
	<STRING>:
	[STRATA0] // the top
		<STRING>RULESET:media\layouts\sewer_rules.dat
		<UNSIGNED INT>floors:3 // for now
		<FLOAT>MONSTERS_PER_METER_MIN:.01
		<DOUBLE>MONSTERS_PER_METER_MAX:0.02
	[/STRATA0]
	[STRATA1]
	[/STRATA1]
	[STRATA3]
	[/STRATA3]
[/DUNGEON]
)"));
  const Dungeon& dungeon = game.dungeons.at(0);
  EXPECT_EQ(dungeon.name, "Salt");
  EXPECT_EQ(dungeon.display_name, "盐矿");
  EXPECT_TRUE(dungeon.is_volatile);
  EXPECT_EQ(dungeon.level_match, (Range{4, kMostLevel}));
  EXPECT_EQ(dungeon.floor_count(), 4);
  EXPECT_THAT(dungeon.strata.at(0).ruleset.layouts, ElementsAre(Layout::Maze));
  EXPECT_EQ(dungeon.strata.at(0)[Folk::Monsters].per_cell, (Density{Decimal{10'000}, Decimal{20'000}}));
}

TEST_F(DatFiles, GiveEveryPropertyAndConvertWithoutLoss) {
  scratch.write("other.dat",
                dat_dungeon("|c00FFD700Harbour|u", "", "<BOOL>IS_TOWN:1") + dat_dungeon("Above", ""));
  const Game game = load("x.dat", dat_dungeon("Salt", R"(<STRING>PARENT_DUNGEON:ABOVE
<STRING>PARENT_TOWN:harbour
<INTEGER>PLAYER_LVL_MATCH_OFFSET:-2
<FLOAT>MONSTER_LVL_MULT:1.5
<BOOL>BOTTOMLESS:true)",
                                              R"(<STRING>DUNGEON:above
<INTEGER>WEIGHT:4
<TRANSLATE>NAME_OVERRIDE:Brine
<INTEGER>MONSTER_LVL_MIN:2
<INTEGER>MONSTER_LVL_MAX:6
<BOOL>ALLOW_PORTALS:0
<BOOL>ALLOW_PET_RETURN:false
<BOOL>DONT_STORE:1
<BOOL>NO_RANDOM_QUESTS:1
<FLOAT>CAMERAMULT:2
<FLOAT>ANGLEOFFSET:90
<STRING>CINEMATIC:Drip
<STRING>PROPSPAWNCLASS:pots
<BOOL>PROPSPAWNCLASSRANDOMIZED:1
<INTEGER>PROPS_MIN:2
<INTEGER>PROPS_MAX:3
<INTEGER>GOLD_MIN:1
<STRING>NPCSPAWNCLASS:folk
<STRING>CREEPSPAWNCLASS:NONE
<STRING>CHAMPIONSPAWNCLASS:lords
<STRING>FISHSPAWNCLASS:fish
<STRING>QUESTMONSTERSPAWNCLASS:a
<STRING>QUESTITEMSPAWNCLASS:b
<STRING>QUESTCHAMPIONSPAWNCLASS:c
[MUST_BE_COMPLETED_OR_ACTIVE]
<STRING>QUEST:One
<STRING>QUEST:Two
[/MUST_BE_COMPLETED_OR_ACTIVE]
[MUST_BE_COMPLETED]
<STRING>QUEST:one
[/MUST_BE_COMPLETED])"));
  Stratum stratum{.origin = {},
                  .ruleset = {},
                  .name_override = "Brine",
                  .description = "",
                  .weight = 4,
                  .pool = "Above",
                  .monster_levels = {2, 6},
                  .allow_portals = false,
                  .allow_pet_return = false,
                  .dont_store = true,
                  .no_random_quests = true,
                  .camera_mult = Decimal{2 * kMillion},
                  .angle_offset = Decimal{90 * kMillion},
                  .cinematic = "Drip",
                  .grants = {"one", "two"},
                  .completes = {"one"},
                  .populations = {},
                  .fish = {"fish_items"},
                  .quest_monsters = {"a"},
                  .quest_items = {"b_items"},
                  .quest_champions = {"c"},
                  .rules = {}};
  stratum.populations[slot(Folk::Champions)].from = {"lords"};
  stratum.populations[slot(Folk::Props)] = {{"pots_prop", true}, Range{2, 3}, {}};
  stratum.populations[slot(Folk::Npcs)].from = {"folk_npc"};
  stratum.populations[slot(Folk::Gold)].count = Range{1, 1};
  const Dungeon wanted{.origin = {},
                       .name = "Salt",
                       .display_name = "",
                       .parent_dungeon = "Above",
                       .parent_town = "Harbour",
                       .leads_to = "",
                       .level_offset = -2,
                       .monster_level_mult = Decimal{1'500'000},
                       .bottomless = true,
                       .strata = {stratum}};
  EXPECT_EQ(game.dungeons.at(0), wanted);
  EXPECT_TRUE(game.dungeons.at(2).strata.at(0).is_town);
  EXPECT_TRUE(make_dungeon_floor(game, {}, Seed{1}, {}).board.proof);
  save("x.game", game);
  EXPECT_EQ(load_level(scratch.path() / "x.game", warnings), game);
}

TEST_F(DatFiles, TakeNestedClassesFromTheirNeighbours) {
  scratch.write(
      "a.dat",
      dat_class("Pack", {"<STRING>UNIT:Chief\n<INTEGER>WEIGHT:-1",
                         "<STRING>UNIT:Page\n<INTEGER>WEIGHT:0\n<INTEGER>MINCOUNT:2\n<INTEGER>MAXCOUNT:2",
                         "<STRING>SPAWNCLASS:STRAYS\n<INTEGER>WEIGHT:1",
                         "<STRING>UNITTYPE:NONE\n<INTEGER>WEIGHT:1"}));
  scratch.write("B.DAT", dat_class("strays", {"<STRING>UNITTYPE:Cat"}));
  scratch.write("unrelated.dat", "[DUNGEON]\n[broken");
  const Game game = load("x.dat", dat_dungeon("Salt", "", "<STRING>MONSTERSPAWNCLASS:pack"));
  const Catalog& catalog = game.catalog();
  Roll roll(Seed{1}, Purpose::Layout, 0, 0);
  std::set<std::string> draws;
  for (int count = 0; count < 30; ++count) {
    std::string draw;
    draw_from(catalog, find_named<TableId>(catalog.tables, "pack").value(), roll,
              [&](const Table::Entry& entry, int group) {
                draw += fmt::format("{} {};", group, catalog[entry.creature.value()].title);
              });
    draws.insert(draw);
  }
  EXPECT_THAT(draws, ElementsAre("1 Chief;2 Page;", "1 Chief;2 Page;1 Cat;"));
}

TEST_F(DatFiles, WarnOfWhatIsUnknownRepeatedOrMissing) {
  const Game game =
      load("x.dat",
           dat_dungeon("Salt", "<STRING>PARENT_DUNGEON:Nowhere\n<STRING>MUSIC FILE:a",
                       "<INTEGER>FLOORS:2\n<INTEGER>FLOORS:5\n<BOOL>FOG:1\n<STRING>MONSTERSPAWNCLASS:crypt"));
  EXPECT_EQ(game.dungeons.at(0).floor_count(), 5);
  EXPECT_THAT(warnings.lines(),
              ElementsAre(names("x.dat:3:", "Nowhere"), names("x.dat:7:", "the last one counts"),
                          HasSubstr("FOG, MUSIC FILE"), names("stand-ins", "crypt")));
}

TEST_F(DatFiles, HaveAStandInHeroWhoGetsThroughACrowdOfTwiceTheLevel) {
  const Game game = load("x.dat", dat_dungeon("Salt", "<FLOAT>MONSTER_LVL_MULT:2",
                                              "<INTEGER>FLOORS:5\n<INTEGER>MONSTERS_MIN:20"));
  for (int depth = 1; depth <= 5; ++depth)
    EXPECT_TRUE(make_dungeon_floor(game, {.depth = depth, .level = 10}, Seed{1}, {}).board.proof);
}

TEST_F(DatFiles, RefuseAClassThatContainsItself) {
  scratch.write("a.dat", dat_class("A", {"<STRING>SPAWNCLASS:B"}) + dat_class("B", {"<STRING>SPAWNCLASS:a"}));
  EXPECT_THAT(refusal("x.dat", dat_dungeon("Salt", "", "<STRING>MONSTERSPAWNCLASS:A")),
              names("a.dat:10:", "contains itself"));
}

}  // namespace
}  // namespace grotto::testing

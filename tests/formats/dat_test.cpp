#include <fmt/core.h>

#include <set>

#include "base/input_budget.hpp"
#include "base/limits.hpp"
#include "formats/reading.hpp"
#include "generate/dungeon_floor.hpp"
#include "model/table_rolls.hpp"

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
  EXPECT_EQ(dungeon.strata.at(0)[SpawnGroup::Monsters].per_cell, (Density{Decimal{10'000}, Decimal{20'000}}));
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
                  .settings = {}};
  stratum.populations[to_index(SpawnGroup::Champions)].from = {"lords"};
  stratum.populations[to_index(SpawnGroup::Props)] = {{"pots_prop", true}, Range{2, 3}, {}};
  stratum.populations[to_index(SpawnGroup::Npcs)].from = {"folk_npc"};
  stratum.populations[to_index(SpawnGroup::Gold)].count = Range{1, 1};
  const Dungeon wanted{.origin = {},
                       .name = "Salt",
                       .display_name = "",
                       .parent_dungeon = "Above",
                       .parent_town = "Harbour",
                       .leads_to = "",
                       .level_offset = -2,
                       .monster_level_mult = Decimal{1'500'000},
                       .bottomless = true,
                       .thins = true,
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

TEST_F(DatFiles, UseAMinimumThatIsAboveItsMaximum) {
  const Game game =
      load("x.dat",
           dat_dungeon("Salt", "<INTEGER>PLAYER_LVL_MATCH_MIN:9\n<INTEGER>PLAYER_LVL_MATCH_MAX:3",
                       "<INTEGER>MONSTER_LVL_MIN:8\n<INTEGER>MONSTER_LVL_MAX:2\n<STRING>MONSTERSPAWNCLASS:k\n"
                       "<FLOAT>PROPS_PER_METER_MIN:0.02\n<FLOAT>PROPS_PER_METER_MAX:0.01\n"
                       "<INTEGER>GOLD_MIN:5\n<INTEGER>GOLD_MAX:0") +
               dat_class("k", {"<STRING>UNIT:Rat\n<INTEGER>MINCOUNT:4\n<INTEGER>MAXCOUNT:2"}));
  const Stratum& stratum = game.dungeons.at(0).strata.at(0);
  EXPECT_EQ(game.dungeons.at(0).level_match, (Range{9, 9}));
  EXPECT_EQ(stratum.monster_levels, (Range{8, 8}));
  EXPECT_EQ(stratum[SpawnGroup::Props].per_cell, (Density{Decimal{20'000}, Decimal{20'000}}));
  EXPECT_EQ(stratum[SpawnGroup::Gold].count, (Range{5, 5}));
  EXPECT_EQ(make_dungeon_floor(game, {.level = 9}, Seed{1}, {}).counts[to_index(SpawnGroup::Monsters)], 4);
  EXPECT_THAT(warnings.lines(), ::testing::Contains(HasSubstr("above the maximum")).Times(5));
}

TEST_F(DatFiles, HaveTheirNumbersHeldToWhatAGameAllows) {
  const Game game =
      load("x.dat",
           dat_dungeon("Salt", "<INTEGER>PLAYER_LVL_MATCH_MIN:105\n<INTEGER>PLAYER_LVL_MATCH_MAX:9999",
                       "<INTEGER>MONSTER_LVL_MIN:-1\n<INTEGER>MONSTER_LVL_MAX:-1\n<INTEGER>CHAMPIONS_MIN:-1\n"
                       "<INTEGER>CHAMPIONS_MAX:1\n<FLOAT>GOLD_PER_METER_MIN:7"));
  const Stratum& stratum = game.dungeons.at(0).strata.at(0);
  EXPECT_EQ(game.dungeons.at(0).level_match, (Range{105, kMostLevel}));
  EXPECT_EQ(stratum.monster_levels, (Range{1, kMostLevel}));
  EXPECT_EQ(stratum[SpawnGroup::Champions].count, (Range{0, 1}));
  EXPECT_THAT(warnings.lines(), ::testing::Contains(names("x.dat:4:", "9999 counts as 1000")));
  EXPECT_TRUE(make_dungeon_floor(game, {.level = 105}, Seed{1}, {}).board.proof);
}

TEST_F(DatFiles, OfTypeTownAreTowns) {
  const auto is_town = [&](std::string_view keys, std::string_view stratum) {
    return load("x.dat", dat_dungeon("Salt", keys, stratum)).dungeons.at(0).strata.at(0).is_town;
  };
  EXPECT_TRUE(is_town("<STRING>TYPE:TOWN", ""));
  EXPECT_TRUE(is_town("", "<STRING>TYPE:Town"));
  EXPECT_FALSE(is_town("<STRING>TYPE:DUNGEON", ""));
  EXPECT_FALSE(is_town("<STRING>TYPE:TOWN", "<BOOL>IS_TOWN:0"));
  EXPECT_THAT(warnings.lines(), IsEmpty());
}

TEST_F(DatFiles, TellAStoryOnlyIfTheCinematicIsNoPath) {
  const auto story = [&](const std::string& text) {
    return load("x.dat", dat_dungeon("Salt", "", "<STRING>CINEMATIC:" + text))
        .dungeons.at(0)
        .strata.at(0)
        .cinematic;
  };
  for (const char* text : {"Drip", "Down you go.", "Win and/or die.", "Wait...now", "往下/走", "Level 2.5"})
    EXPECT_EQ(story(text), text);
  EXPECT_THAT(warnings.lines(), IsEmpty());
  for (const char* path :
       {"media/films/the end", "FILMS\\Act One\\A.DAT", "intro.bik", "films/intro", "开场.dat"})
    EXPECT_EQ(story(path), "") << path;
  EXPECT_THAT(warnings.lines(), ::testing::Contains(names("x.dat:5:", "intro.bik")));
}

TEST_F(DatFiles, WithNoFloorToListOrDrawGetOne) {
  scratch.write("a.dat", "[DUNGEON]\n<STRING>NAME:Above\n[/DUNGEON]");
  for (const char* keys : {"<STRING>PARENT_DUNGEON:above", "<BOOL>BOTTOMLESS:1"}) {
    const Game game = load("x.dat", dat_dungeon("Salt", keys, "<INTEGER>FLOORS:0\n<STRING>DUNGEON:Lost"));
    for (int dungeon = 0; to_index(dungeon) < game.dungeons.size(); ++dungeon)
      EXPECT_TRUE(make_dungeon_floor(game, {.dungeon = dungeon}, Seed{1}, {}).board.proof);
  }
  EXPECT_THAT(warnings.lines(), ::testing::IsSupersetOf({names("a.dat:1:", "stands in"),
                                                         names("x.dat:4:", "FLOORS and WEIGHT")}));
}

TEST_F(DatFiles, FindWhatTheirModShipsAndPassOverTheRest) {
  scratch.write("media/SpawnClasses/act 1/1.DAT", dat_class("Pack", {"<STRING>SPAWNCLASS:inner"}));
  scratch.write("media/spawnclasses/2.dat", dat_class("INNER", {"<STRING>UNIT:\n<STRING>UNITTYPE:Mole"}));
  scratch.write("media/spawnclasses/0.dat", "[SPAWNCLASS]\n<STRING>NAME:Above\n[broken");
  scratch.write("media/Dungeons/towns/t.dat", dat_dungeon("Above", ""));
  scratch.write("media/units/u.dat", dat_class("Pots", {"<STRING>UNIT:Stray"}));
  std::filesystem::create_directory_symlink("../units", scratch.path() / "media/spawnclasses/link");
  scratch.write("media/Dungeons/long.dat", "[SPAWNCLASS]" + std::string(kMostValues + 1, '\n'));
  std::filesystem::resize_file(scratch.write("media/Dungeons/huge.dat", "[DUNGEON]\n"), kMaxFileBytes + 1);
  for (const char* file : {"media/Dungeons/x.dat", "media/Dungeons/deep/er/y.dat"}) {
    const Game game = load(file, dat_dungeon("Salt", "<STRING>PARENT_TOWN:above",
                                             "<STRING>MONSTERSPAWNCLASS:PACK\n<STRING>PROPSPAWNCLASS:Pots"));
    EXPECT_EQ(game.dungeons.size(), 2);
    EXPECT_TRUE(find_named<CreatureKindId>(game.catalog().creatures, "mole"));
    EXPECT_FALSE(find_named<CreatureKindId>(game.catalog().creatures, "stray_prop"));
  }
  EXPECT_THAT(refusal("media/Dungeons/x.dat", dat_dungeon("Salt", "", "<STRING>NPCSPAWNCLASS:above")),
              HasSubstr("0.dat:3:"));
}

TEST_F(DatFiles, PreferAClassBesideThem) {
  scratch.write("SPAWNCLASSES/a.dat", dat_class("Pack", {"<STRING>UNIT:Far"}));
  scratch.write("mine/z.dat", dat_class("Pack", {"<STRING>UNIT:Near"}));
  const Game game = load("mine/x.dat", dat_dungeon("Salt", "", "<STRING>MONSTERSPAWNCLASS:PACK"));
  EXPECT_EQ(make_dungeon_floor(game, {}, Seed{1}, {}).board.placed.begin()->second.name, "near");
}

TEST_F(DatFiles, CutClassesDownToWhatACatalogHolds) {
  std::string many = "[SPAWNCLASS]\n<STRING>NAME:many\n";
  for (int number = 0; number < 1010; ++number)
    many += fmt::format("[OBJECT]\n<STRING>SPAWNCLASS:c{0}\n[/OBJECT]\n", number);
  many += "[/SPAWNCLASS]\n";
  for (int number = 0; number < 1010; ++number)
    many += dat_class(fmt::format("c{}", number),
                      {fmt::format("<STRING>UNIT:u{}", number), fmt::format("<STRING>UNIT:v{}", number)});
  const Game game =
      load("x.dat", dat_dungeon("Salt", "",
                                "<STRING>MONSTERSPAWNCLASS:a\n<STRING>CHAMPIONSPAWNCLASS:many\n<STRING>"
                                "PROPSPAWNCLASS:p\n<INTEGER>MONSTERS_MIN:2") +
                        dat_class("a", {"<STRING>SPAWNCLASS:b\n<INTEGER>MINCOUNT:500"}) +
                        dat_class("b", {"<STRING>SPAWNCLASS:c1\n<INTEGER>MINCOUNT:90\n<INTEGER>WEIGHT:0",
                                        "<STRING>UNIT:Rat\n<INTEGER>MINCOUNT:90"}) +
                        many);
  EXPECT_TRUE(make_dungeon_floor(game, {}, Seed{1}, {}).board.proof);
  for (const char* note : {"holds too much", "units past", "classes past"})
    EXPECT_THAT(warnings.lines(), ::testing::Contains(HasSubstr(note)));
}

TEST_F(DatFiles, AreQuotedByAFewCharacters) {
  const std::string word(600, 'W');
  const std::vector<std::string> cases{"<" + word + ">A:1", "<INTEGER>" + word + ":" + word,
                                       "<BOOL>A:" + word,   "<FLOAT>A:" + word,
                                       "[" + word + "]",    "[/" + word + "]",
                                       "[\\" + word + "]"};
  for (const std::string& line : cases)
    EXPECT_THAT(refusal("x.dat", dat_dungeon("Salt", line)),
                AllOf(HasSubstr("WW..."), Not(HasSubstr(word.substr(0, 50)))));
  load("x.dat",
       dat_dungeon("Salt", "<STRING>PARENT_TOWN:" + word, "<STRING>" + word + ":1\n<STRING>RULESET:" + word));
  EXPECT_THAT(warnings.lines(),
              AllOf(::testing::SizeIs(3), ::testing::Each(Not(HasSubstr(word.substr(0, 50))))));
}

}  // namespace
}  // namespace grotto::testing

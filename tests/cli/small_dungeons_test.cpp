#include <fmt/core.h>

#include <set>

#include "cli/command_test.hpp"

namespace grotto::testing {
namespace {

struct SmallDat : Command {
  // Two floors, whose monsters come from a class of these objects.
  void write_dat(std::initializer_list<std::string_view> objects, std::string_view stratum = "") const {
    std::string text = fmt::format(
        "[DUNGEON]\n<STRING>NAME:A\n[STRATA0]\n<INTEGER>FLOORS:2\n<STRING>MONSTERSPAWNCLASS:k\n{}\n[/"
        "STRATA0]\n"
        "[/DUNGEON]\n[SPAWNCLASS]\n<STRING>NAME:K\n",
        stratum);
    for (const std::string_view object : objects) text += fmt::format("[OBJECT]\n{}\n[/OBJECT]\n", object);
    scratch.write("a.dat", text + "[/SPAWNCLASS]\n");
  }

  std::multiset<std::string> creatures() const {
    const nlohmann::json state = json("gp a.dat --json");
    std::multiset<std::string> names;
    for (const nlohmann::json& creature : state["creatures"])
      names.insert(creature["name"].get<std::string>());
    return names;
  }
};

constexpr std::string_view kThreeRats =
    "<STRING>UNIT:Rat\n<INTEGER>WEIGHT:-1\n<INTEGER>MINCOUNT:3\n<INTEGER>MAXCOUNT:3";
constexpr std::string_view kOneBat = "<STRING>UNIT:Bat\n<INTEGER>WEIGHT:0";

TEST_F(SmallDat, WhatAlwaysSpawnsDoesSoWithOrWithoutANumber) {
  write_dat({kThreeRats, kOneBat});
  EXPECT_THAT(creatures(), ::testing::ElementsAre("bat", "rat", "rat", "rat"));
  write_dat({kThreeRats, kOneBat}, "<INTEGER>MONSTER_MIN:2\n<INTEGER>MONSTER_MAX:2");
  EXPECT_THAT(creatures(), ::testing::ElementsAre("bat", "rat"));
  write_dat({"<STRING>UNITTYPE:NONE\n<INTEGER>WEIGHT:1"});
  EXPECT_EQ(json("gc generate a.dat --json")["monsters"], 0);
}

TEST_F(SmallDat, ComposedAloneItStaysADungeon) {
  write_dat({kOneBat});
  EXPECT_THAT(run("gc ./whole.game a.dat").out, HasSubstr("1 dungeon, beatable"));
  EXPECT_THAT(scratch.read("whole.game"), HasSubstr("[[dungeon]]"));
  EXPECT_THAT(run("rm a.dat; gc check whole.game").out, HasSubstr("stored proof"));
}

TEST_F(SmallDat, AmongOtherLevelsItBecomesStages) {
  write_dat({kOneBat});
  const CommandResult result = run("gc ./mixed.game easy.board a.dat");
  EXPECT_THAT(result.err, HasSubstr("it becomes 2 fixed stages"));
  EXPECT_THAT(result.out, HasSubstr("3 stages, beatable"));
  EXPECT_THAT(run("gc check mixed.game").out, HasSubstr("stored proof"));
}

TEST_F(SmallDat, AMisspeltKeyIsNamedInAStratumAndOnADoor) {
  scratch.write("a.game", "format = 1\n[[dungeon]]\nname = 'a'\n[[dungeon.stratum]]\nflors = 2\n");
  EXPECT_THAT(run("gc show a.game").err, ::testing::ContainsRegex("a.game:5:.*warning.*'floors'"));
  scratch.write("a.board",
                "J D+\n[[item]]\nname = 'key'\n[[door]]\nrow = 1\ncolumn = 3\nneds = { key = 1 }\n");
  EXPECT_THAT(error("gc show a.board"), ::testing::ContainsRegex("a.board:7:.*'needs'"));
}

}  // namespace
}  // namespace grotto::testing

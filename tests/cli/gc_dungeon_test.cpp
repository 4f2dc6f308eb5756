#include "cli/command_test.hpp"
#include "support/worlds.hpp"

namespace grotto::testing {
namespace {

class DungeonCommand : public Command {
 protected:
  void SetUp() override {
    scratch.write(
        "mine.game",
        world_toml(dungeon_toml(
                       "mine", "level_match = [4, 9]\nmonster_level_mult = 2\nparent_town = 'town'",
                       {"board = 'hall'",
                        "floors = 2\nmonsters = { class = 'zombies', count = 5 }\nchampions = { count = 1 }\n"
                        "props = { class = 'urns', count = 4 }\nnpcs = { class = 'traders', count = 2 }\n"
                        "creeps = { class = 'frogs', count = 3 }\ngold = { count = 6 }"}) +
                   town_toml("mine")));
  }

  // The stratum's lines begin on line 5.
  std::string dat_error(std::string_view key, std::string_view stratum,
                        std::string_view end = "[/STRATA0]\n[/DUNGEON]") {
    scratch.write("bad.dat",
                  fmt::format("[DUNGEON]\n<STRING>NAME:Bad\n{}\n[STRATA0]\n{}\n{}\n", key, stratum, end));
    std::string message = error("gc generate bad.dat --json");
    for (const char* command : {"gp bad.dat --moves 5", "gc check bad.dat", "gc convert bad.dat bad.game"})
      EXPECT_EQ(error(command), message);
    return message;
  }
};

TEST_F(DungeonCommand, GeneratePrintsAFloorsNumbersAndWritesABoardThatCanBeWon) {
  const nlohmann::json floor = json("gc generate mine.game --seed 3 --floor 2 --json -o two.board");
  const std::map<std::string, int> wanted{{"stratum", 1}, {"level", 8}, {"monsters", 5}, {"champions", 1},
                                          {"props", 4},   {"npcs", 2},  {"creeps", 3},   {"gold", 6}};
  for (const auto& [key, count] : wanted) EXPECT_EQ(floor[key], count) << key;
  EXPECT_GT(floor["area"], 100);
  EXPECT_EQ(json("gp two.board --moves '' --json")["creatures"].size(), 15U);
  run("gc check two.board");
  EXPECT_EQ(json("gc generate mine.game --dungeon TOWN --json")["name"], "town");
}

TEST_F(DungeonCommand, ShowPrintsTheSameNumbersForEachFloor) {
  const std::string table = run("gc show mine.game --seed 3").out;
  const int area = json("gc generate mine.game --seed 3 --floor 3 --json")["area"];
  EXPECT_THAT(table, ::testing::ContainsRegex(fmt::format("3 +1 +{} +8 +5 +1 +4 +2 +3 +6 +mine 3", area)));
  EXPECT_THAT(table, HasSubstr("town, for a hero of level 4; leads to mine"));
}

TEST_F(DungeonCommand, MovesReportWhereTheHeroIs) {
  const nlohmann::json state = json("gp mine.game --moves 6o --json");
  EXPECT_EQ(state["dungeon"], "town");
  EXPECT_EQ(state["portal"], true);
  EXPECT_EQ(state["level"], 4);
}

TEST_F(DungeonCommand, RefusesAFloorOrDungeonThatIsNotThere) {
  EXPECT_THAT(error("gc generate mine.game --floor 4"),
              ::testing::ContainsRegex("mine.game:10:.*no floor 4"));
  EXPECT_THAT(error("gc generate mine.game --dungeon twon"), HasSubstr("town"));
}

TEST_F(DungeonCommand, RefusesABadDatWithItsLineAndCause) {
  using ::testing::ContainsRegex;
  EXPECT_THAT(dat_error("", "", "[/STRATA0]"), ContainsRegex("bad.dat:1:.*never closed"));
  EXPECT_THAT(dat_error("", "", "[/STRATA1]\n[/DUNGEON]"), ContainsRegex("bad.dat:6:.*does not match"));
  EXPECT_THAT(dat_error("", "<INTEGER>FLOORS:2.5"), ContainsRegex("bad.dat:5:.*whole number"));
  EXPECT_THAT(dat_error("<BOOL>VOLATILE:maybe", ""), ContainsRegex("bad.dat:3:.*true, false"));
  EXPECT_THAT(dat_error("", "<STRING>CAMERAMULT:far"), ContainsRegex("bad.dat:5:.*must be a number"));
  EXPECT_THAT(dat_error("<STRING>PARENT_DUNGEON:BAD", ""), ContainsRegex("bad.dat:1:.*parents loop"));
  EXPECT_THAT(dat_error("", "<FLOAT>MONSTERS_PER_METER_MAX:3"),
              ContainsRegex("bad.dat:5:.*more creatures than cells"));
  EXPECT_THAT(dat_error("", "<INTEGER>MONSTER_MIN:90000"),
              ContainsRegex("bad.dat:4:.*more creatures than cells"));
}

TEST_F(DungeonCommand, SaysThatAFloorIsThinned) {
  scratch.write(
      "a.dat",
      "[DUNGEON]\n[STRATA0]\n<INTEGER>MONSTERS_MIN:1\n<INTEGER>PROPS_MIN:2500\n[/STRATA0]\n[/DUNGEON]");
  run("gc convert a.dat a.game");
  for (const char* command : {"gc show a.dat", "gc generate a.game"})
    EXPECT_THAT(run(command).err,
                ::testing::ContainsRegex("warning: floor 1 of a is thinned to [0-9]+ of 2500 props"))
        << command;
}

}  // namespace
}  // namespace grotto::testing

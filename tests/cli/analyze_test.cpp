#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <gmock/gmock.h>
#include "cli/command_test.hpp"

namespace grotto::testing {
namespace {

using Analyze = Command;
using nlohmann::literals::operator""_json;

constexpr std::string_view kPuzzle = "\n[rules]\npreset = 'puzzle'\n";

std::map<std::string, nlohmann::json> uses_in(const nlohmann::json& report) {
  std::map<std::string, nlohmann::json> uses;
  for (const auto& use : report.at("uses")) uses[use.at("name")] = use;
  return uses;
}

TEST_F(Analyze, SaysWhatAWinNeedsAndGivesAWinWithoutTheRest) {
  scratch.write(
      "a.board",
      fmt::format("########\n#J o $ -\n########\n{}arrows = 1\nteleports = 1\nteleportRange = 2\n", kPuzzle));
  const auto report = json("gc analyze a.board --json");
  EXPECT_EQ(report.at("par_proved"), true);
  auto uses = uses_in(report);
  EXPECT_EQ(uses.size(), 3U);
  for (const char* name : {"fire", "teleport", "wait"}) {
    ASSERT_EQ(uses[name].at("needed"), false) << name;
    EXPECT_EQ(json(fmt::format("gp a.board --json --moves {}", uses[name].at("moves").get<std::string>()))
                  .at("status"),
              "won");
  }
  EXPECT_THAT(uses["teleport"].at("moves").get<std::string>(), ::testing::Not(HasSubstr("t")));
  EXPECT_EQ(uses_in(json("gc analyze a.board --json --set arrows=0"))["teleport"].at("needed"), true);
  EXPECT_THAT(run("gc check a.board --without fire --without teleport", 1).out,
              HasSubstr("impossible without fire or teleport"));
  EXPECT_THAT(error("gc check a.board --without ice"), HasSubstr("'ice' is no action"));
}

TEST_F(Analyze, AMechanicIsUsedOnlyByAStepThatItChanges) {
  scratch.write(
      "a.board",
      fmt::format("#######\n#J B x#\n#     #\n#######\n[board]\nmechanics = ['crates', 'ice']\n{}", kPuzzle));
  auto uses = uses_in(json("gc analyze a.board --json"));
  EXPECT_EQ(uses["crates"].at("needed"), true);
  EXPECT_EQ(uses["ice"].at("needed"), false);
}

TEST_F(Analyze, AWalkIntoAWallCountsAsWaitingAndAStuckRockIsNotPushed) {
  scratch.write("a.board", fmt::format("######\n#J%  -\n######\n{}", kPuzzle));
  EXPECT_EQ(json("gc check a.board --json").at("par"), 6);
  run("gc check a.board --without wait", 1);
  scratch.write("b.board", fmt::format("###-##\n#J O #\n######\n{}", kPuzzle));
  EXPECT_EQ(uses_in(json("gc analyze b.board --json"))["push"].at("needed"), true);
  scratch.write("c.board", fmt::format("######\nOJ%  -\n######\n{}", kPuzzle));
  run("gc check c.board --without push --without fire");
}

TEST_F(Analyze, APushIsWhatMovesARockTheBuiltInWayAtAnyMomentOfAStep) {
  scratch.write("a.board", fmt::format("######\n#J O-#\n######\n{}[[mechanic]]\nname = 'smash'\nrules = '[ > "
                                       "hero | rock ] -> [ hero | ]'\n",
                                       kPuzzle));
  run("gc check a.board --without push");
  scratch.write("b.board",
                fmt::format("#######\n#JiiO #\n####-##\n[board]\nmechanics = ['ice']\n{}", kPuzzle));
  run("gc check b.board");
  run("gc check b.board --without push", 1);
}

TEST_F(Analyze, ASmallBoardThatNeedsTwoHeroesIsEasy) {
  scratch.write(
      "a.board",
      fmt::format("#######\n#JT H-#\n#   ###\n#######\n[board]\nmechanics = ['plates']\n{}", kPuzzle));
  run("gc check a.board", 1);
  EXPECT_THAT(run("gc check a.board --party 2").out, HasSubstr("difficulty 1 of 10"));
}

TEST_F(Analyze, WarnsOfConditionsThatAskForNothing) {
  scratch.write("a.board", fmt::format("#####\n#JB #\n#####\n[board]\nmechanics = ['crates']\n{}", kPuzzle));
  EXPECT_THAT(run("gc check a.board").err, HasSubstr("'all goal on crate' holds from the start"));
}

TEST_F(Analyze, AProofThatIsReplacedIsPrinted) {
  scratch.write("a.board", fmt::format("#####\n#J  -\n#####\n{}[proof]\nmoves = '64666'\n", kPuzzle));
  EXPECT_THAT(run("gc check a.board --keep-proof").err, HasSubstr("still won: 64666"));
}

TEST_F(Analyze, WhatTheStockHasIsPointedOut) {
  scratch.write("a.board", "JB-\n");
  EXPECT_THAT(error("gc check a.board"), HasSubstr("crate comes with mechanics = [\"crates\"]"));
  scratch.write("b.board", "J-\n[[mechanic]]\nname = 'm'\nrules = '[ crate ] -> [ ]'\n");
  EXPECT_THAT(error("gc check b.board"), HasSubstr("crate comes with mechanics = [\"crates\"]"));
  scratch.write("c.board", "J-\n[rules]\nmechanics = ['ice']\n");
  EXPECT_THAT(error("gc check c.board"), HasSubstr("move it under [board]"));
}

TEST_F(Analyze, FindsIdlePiecesAndAShortcut) {
  scratch.write("a.board",
                fmt::format("#######\n#J o  -\n#    O#\n#######\n{}[proof]\nmoves = '646266866'\n", kPuzzle));
  const auto report = json("gc analyze a.board --json");
  EXPECT_EQ(report.at("par"), 7);
  EXPECT_EQ(report.at("idle"), R"([{"row": 3, "column": 6, "name": "rock"}])"_json);
  EXPECT_EQ(report.at("idle_proved"), true);
  EXPECT_EQ(report.at("shortcut"), R"({"intended": 9, "found": 7})"_json);
  const std::string text = run("gc analyze a.board").out;
  EXPECT_THAT(text, HasSubstr("#    O#    #    ?#"));
  EXPECT_THAT(text, HasSubstr("they part after 1 step, at row 2, column 3"));
  EXPECT_EQ(json("gc analyze easy.board --json").at("shortcut"), nullptr);
  EXPECT_EQ(json("gc analyze sealed.board --json", 1).at("verdict"), "impossible");
}

TEST_F(Analyze, JudgesAStageWithWhatCanBeKeptForIt) {
  const std::string stage =
      "[[stage]]\ngrid = '''\n#######\n#J o  -\n#     #\n#######\n'''\n[stage.rules]\ndiagonals = "
      "false\nrequiredCount = 0\nteleports = 0\narrows = 1\n";
  const std::string longer =
      "[[stage]]\ngrid = '''\n#######\n#J o  -\n# ### #\n#     #\n#######\n'''\n[stage.rules]\ndiagonals = "
      "false\nrequiredCount = 0\n";
  scratch.write("a.game", "format = 1\nname = 'a'\n" + stage + longer);
  const auto report = json("gc analyze a.game --json");
  const auto& second = report.at("stages").at(1);
  EXPECT_EQ(second.at("brings").at("arrows"), 1);
  EXPECT_EQ(second.at("par"), 6);
  EXPECT_EQ(second.at("carried"), R"([{"name": "arrow", "count": 1, "par_without": 9}])"_json);
  // The arrow saves one step on the first stage, or three on the second.
  EXPECT_EQ(report.at("par"), 13);
  EXPECT_EQ(report.at("par_proved"), true);
  EXPECT_THAT(run("gc analyze a.game").out, HasSubstr("stage 2: bringing 1 arrow cuts it from 9 steps to 6"));
  scratch.write("b.game", scratch.read("a.game") + "[[item]]\nname = 'pebble'\n");
  EXPECT_THAT(run("gc analyze b.game").out, HasSubstr("stage 2: bringing 1 arrow cuts it from 9 steps to 6"));
}

TEST_F(Analyze, ChecksForAParty) {
  scratch.write("a.board", fmt::format("#######\n#J  $ -\n#     #\n#######\n{}", kPuzzle));
  for (const int heroes : {2, 4}) {
    const auto report = json(fmt::format("gc check a.board --party {} --json --time 1", heroes));
    EXPECT_EQ(json(fmt::format("gp a.board --party {} --json --moves '{}'", heroes,
                               report.at("moves").get<std::string>()))
                  .at("status"),
              "won");
  }
  scratch.write("c.board", fmt::format("######\n#J o -\n######\n{}", kPuzzle));
  EXPECT_EQ(json("gc check c.board --party 2 --json").at("falls"), 1);
  // The floor gives way behind the first hero, and strands the second.
  scratch.write("b.board",
                fmt::format("#######\n# J y -\n#######\n{}[[tile]]\nname = 'plank'\nglyph = 'y'\nlayer = "
                            "'ground'\n[[tile]]\nname = 'gap'\nlayer = 'ground'\nblocks = ['hero']\n"
                            "[[mechanic]]\nname = 'm'\nrules = 'late [ hero plank ] -> [ hero gap ]'\n",
                            kPuzzle));
  run("gc check b.board");
  EXPECT_THAT(run("gc check b.board --party 2", 1).out, HasSubstr("impossible for 2 heroes"));
}

TEST_F(Analyze, CountsArrowsThatOnlyASpellGives) {
  scratch.write("a.board", std::string(R"(XXXXXX
XJ  o+
XXXXXX
[[class]]
name = 'mage'
mana = 1
items = { conjure = 1 }
[[item]]
name = 'conjure'
type = 'spell'
mana = 1
effect = [{ kind = 'arrows', amount = 1 }])")
                               .append(kPuzzle));
  EXPECT_EQ(uses_in(json("gc analyze a.board --json")).at("fire").at("needed"), true);
}

}  // namespace

}  // namespace grotto::testing

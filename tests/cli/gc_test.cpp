#include <fmt/core.h>
#include <gmock/gmock.h>

#include "cli/command_test.hpp"

namespace grotto::testing {
namespace {

TEST_F(Command, ComposingWritesOneGameWithItsProofAndKeepsABackup) {
  EXPECT_THAT(run("gc two.game easy.board easy.board").out, HasSubstr("games/two.game"));
  const std::string first = scratch.read("games/two.game");
  EXPECT_THAT(first, HasSubstr("[proof]"));
  run("gc two.game easy.board && rm easy.board");
  EXPECT_EQ(scratch.read("games/two.game.bak"), first);
  EXPECT_EQ(json("gp two.game --moves 666 --json")["status"], "won");
  EXPECT_THAT(run("gc show two.game").out, HasSubstr("Stage 1\nXXXXX\nXJ$ -\n"));
}

TEST_F(Command, OneBadBoardFailsComposingByNameAndNothingClaimsSuccess) {
  run("gc old.game easy.board");
  const std::string before = scratch.read("games/old.game");
  scratch.write("typo.board", "XXX\nXJ?\n");
  for (const std::string bad : {"typo.board", "missing.board", "sealed.board"}) {
    const CommandResult result = run("gc old.game easy.board " + bad, 2);
    EXPECT_THAT(result.err, StartsWith(bad));
    EXPECT_EQ(result.out, "");
  }
  EXPECT_EQ(run("gc easy.board/inside.game easy.board", 2).out, "");
  EXPECT_EQ(scratch.read("games/old.game"), before);
  EXPECT_FALSE(exists("games/old.game.bak"));
}

TEST_F(Command, ComposingWarnsOfAForcedOrUnknownGame) {
  EXPECT_THAT(run("gc a.game sealed.board --force").err, HasSubstr("warning: the game is impossible"));
  EXPECT_THAT(run("gc b.game hard.board --time 0.1").err, HasSubstr("unknown"));
  EXPECT_TRUE(exists("games/a.game") && exists("games/b.game"));
}

TEST_F(Command, CheckGivesOneOfThreeAnswersWithItsExitStatus) {
  EXPECT_EQ(json("gc check easy.board --set teleports=0 --json")["par"], 3);
  EXPECT_EQ(json("gc check hard.board --json --time 0.1", 3)["verdict"], "unknown");
  EXPECT_EQ(run("gc check sealed.board", 1).out,
            "sealed.board: impossible: the exit at row 2, column 10 is walled off\n"
            "    1 XXXXXXXXXX\n    2 XJ$XXXXXX- <\n    3 XXXXXXXXXX\n               ^\n");
  EXPECT_EQ(json_lines("gc check easy.board sealed.board --json", 1).size(), 2U);
  EXPECT_EQ(json_lines("gc check missing.board easy.board --json", 2).size(), 1U);
}

TEST_F(Command, AProofIsKeptOnlyOnRequestAndAnEditThatBreaksItIsNoticed) {
  const std::string text = "XXXXX\nXJ$ -\nXXXXX\n\n[rules]\n# no short cuts\nteleports = 0\n";
  scratch.write("mine.board", text);
  run("gc check mine.board");
  EXPECT_EQ(scratch.read("mine.board"), text);
  run("gc check mine.board --keep-proof");
  EXPECT_THAT(scratch.read("mine.board"), StartsWith(text));
  EXPECT_THAT(run("gc check mine.board").out, HasSubstr("by its stored proof"));
  EXPECT_THAT(run("sed -i 's/$ -/$X-/' mine.board; gc check mine.board", 1).err, HasSubstr("no longer wins"));
}

TEST_F(Command, TheProofOfEndlessFloorsClearsThem) {
  for (const std::string kind : {"endless", "cave"}) {
    const std::string moves = json("gc check " + kind + " --seed word --floors 3 --json")["moves"];
    EXPECT_EQ(json(fmt::format("gp {} word --json --moves {}", kind, moves))["stage"], 4);
  }
}

TEST_F(Command, AGeneratedFloorIsTheOneThatIsPlayed) {
  run("gc generate endless --seed 42 --floor 7 -o out/seventh.board");
  EXPECT_EQ(json("gp out/seventh.board --moves 5555 --json")["grid"],
            json("gp endless 42 --set level=7 --moves 5555 --json")["grid"]);
  EXPECT_THAT(error("gc generate cave --set rocks=9000 -o none.board"), HasSubstr("no winnable cave"));
  EXPECT_FALSE(exists("none.board"));
}

TEST_F(Command, ConvertGoesByExtension) {
  run("gc convert easy.board a.tmx && gc convert a.tmx b.tmj && gc convert b.tmj c.board");
  EXPECT_EQ(scratch.read("c.board"), scratch.read("easy.board"));
  EXPECT_THAT(error("gc convert easy.board a.doc"), HasSubstr(".board"));
}

TEST_F(Command, TheShippedTutorialIsFoundFromAnywhereAndIsWon) {
  const std::string moves = json("gc check tutorial.game --json --time 0")["moves"];
  const auto end = json("gp tutorial.game --json --moves " + moves);
  EXPECT_EQ(end["status"], "won");
  EXPECT_GE(end["stage"], 6);
}

TEST_F(Command, EveryTutorialStageCanBeWonByAHeroWhoHasSpentEverything) {
  const int stages = static_cast<int>(json("gc check tutorial.game --json --time 0")["stages"].size());
  for (int stage = 1; stage <= stages; ++stage) {
    const std::string bare = " --set arrows=0 --set teleports=0 --set level=" + std::to_string(stage);
    EXPECT_EQ(json("gc check tutorial.game --json --time 0" + bare)["verdict"], "beatable") << stage;
  }
}

TEST_F(Command, ASeedIsKeptWhenAnEndlessGameIsConvertedOrComposed) {
  run("gc convert endless.game ./a.game --seed 17 && gc ./b.game endless.game --seed 17");
  for (const char* name : {"a.game", "b.game"}) EXPECT_THAT(scratch.read(name), HasSubstr("seed = \"17\""));
}

}  // namespace
}  // namespace grotto::testing

#include "cli/command_test.hpp"

namespace grotto::testing {
namespace {

using Mishaps = Command;

TEST_F(Mishaps, AComposeThatRunsOutOfRoomKeepsTheOldBackup) {
  scratch.write("wide.board", "J$-" + std::string(1000, 'X') + "\n" + std::string(1003, 'X') + "\n");
  run("gc ./g.game easy.board && gc ./g.game easy.board easy.board");
  const std::string game = scratch.read("g.game");
  const std::string backup = scratch.read("g.game.bak");
  EXPECT_THAT(error("ulimit -f 2; gc ./g.game wide.board wide.board"), HasSubstr("nothing was changed"));
  EXPECT_EQ(scratch.read("g.game"), game);
  EXPECT_EQ(scratch.read("g.game.bak"), backup);
}

TEST_F(Mishaps, OutputThatCannotBeWrittenIsAFailure) {
  for (const std::string command :
       {"gc check easy.board --json", "gc show easy.board", "yes 5 | gp easy.board --agent"})
    EXPECT_THAT(error(command + " >/dev/full"), HasSubstr("standard output")) << command;
}

TEST_F(Mishaps, AFileNameThatIsNotUtf8GivesASoundReplay) {
  scratch.write("caf\xE9.board", "J$-\n");
  run("gp caf*.board --moves 66 --record a.replay && gc check a.replay");
}

TEST_F(Mishaps, ASeedMayBeNegativeButNotGivenTwice) {
  EXPECT_EQ(json("gp endless -5 --json"), json("gp endless --seed -5 --json"));
  EXPECT_THAT(error("gp endless 1 --seed 2 --json"), HasSubstr("give only one"));
}

TEST_F(Mishaps, TheOnlyStageOfAGameInheritsItsCredits) {
  scratch.write("a.game", "format = 1\nname = 'Solo'\nauthor = 'Me'\n[[stage]]\ngrid = 'J$-'\n");
  run("gc convert a.game a.board && gc ./b.game a.game");
  EXPECT_THAT(scratch.read("a.board"), ::testing::AllOf(HasSubstr("\"Solo\""), HasSubstr("\"Me\"")));
  EXPECT_THAT(scratch.read("b.game"), HasSubstr("author = \"Me\""));
}

}  // namespace
}  // namespace grotto::testing

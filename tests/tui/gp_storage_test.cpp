#include <csignal>

#include "tui/gp_fixture.hpp"

namespace grotto::testing {
namespace {

TEST_F(GpScreens, AWinIsSignedRankedAndWatched) {
  const Tmux tmux(scratch, "gp hall.board");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.press("d 6 Right d 6");
  ASSERT_TRUE(tmux.shows("Your name"));
  tmux.type("李\r");
  ASSERT_TRUE(tmux.shows("1.      5  李"));
  tmux.press("Enter");
  ASSERT_TRUE(tmux.shows("Replay 5/5 end"));
  tmux.press("q q");
  EXPECT_TRUE(tmux.back_at_shell());
}

TEST_F(GpScreens, TheScoreIsStoredBeforeTheVictoryScreen) {
  const Tmux tmux(scratch, "gp hall.board --name A:B");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.type("ddddd");
  ASSERT_TRUE(tmux.shows("Your name"));
  tmux.signal(SIGKILL);
  const Tmux again(scratch, "gp");
  ASSERT_TRUE(again.shows("Scores"));
  again.press("Up Up Up Up Enter Enter");
  EXPECT_TRUE(again.shows("1.      5  A:B"));
}

TEST_F(GpScreens, ALevelThatWasWonSaysSoWhenItIsNamedAgain) {
  const Tmux tmux(scratch, "gp hall.board");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.type("ddddd");
  ASSERT_TRUE(tmux.shows("Your name"));
  tmux.press("C-c");
  ASSERT_TRUE(tmux.back_at_shell());
  tmux.run("gp hall.board");
  EXPECT_TRUE(tmux.shows("Your progress: solved in 5, par 3."));
}

TEST_F(GpScreens, CtrlCKeepsTheRun) {
  const Tmux tmux(scratch, "gp hall.board");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.press("d d C-c");
  ASSERT_TRUE(tmux.back_at_shell());
  tmux.run("gp --continue");
  ASSERT_TRUE(tmux.shows("Diamonds: 1"));
  tmux.type("ddd");
  ASSERT_TRUE(tmux.shows("Your name"));
  tmux.press("C-c");
  ASSERT_TRUE(tmux.back_at_shell());
  tmux.run("gp --continue");
  EXPECT_TRUE(tmux.shows("no saved run"));
}

TEST_F(GpScreens, NamingALevelOffersItsSaveWhichOutlastsANewGame) {
  const Tmux tmux(scratch, "gp hall.board");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.press("d d C-c");
  ASSERT_TRUE(tmux.back_at_shell());
  tmux.run("gp hall.board");
  ASSERT_TRUE(tmux.shows("Stage 1, 2 steps"));
  tmux.press("n");
  ASSERT_TRUE(tmux.shows("Diamonds: 0"));
  tmux.press("C-c");
  ASSERT_TRUE(tmux.back_at_shell());
  tmux.run("gp hall.board");
  ASSERT_TRUE(tmux.shows("> Continue"));
  tmux.press("Enter");
  EXPECT_TRUE(tmux.shows("Diamonds: 1"));
}

TEST_F(GpScreens, AClosedTerminalKeepsTheRun) {
  {
    const Tmux closed(scratch, "gp hall.board --record left.replay");
    ASSERT_TRUE(closed.shows("Stage 1"));
    closed.press("d d");
    ASSERT_TRUE(closed.shows("Diamonds: 1"));
  }
  const Tmux tmux(scratch, "until gp --continue; do sleep 0.1; done");
  EXPECT_TRUE(tmux.shows("Diamonds: 1"));
  EXPECT_TRUE(is_file(scratch.path() / "left.replay"));
}

TEST_F(GpScreens, AKillLosesOnlyTheCurrentStage) {
  const Tmux tmux(scratch, "gp pair.game");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.type("ddddddd");
  ASSERT_TRUE(tmux.shows("Diamonds: 2"));
  tmux.signal(SIGKILL);
  const Tmux again(scratch, "gp");
  ASSERT_TRUE(again.shows("> Continue"));
  again.press("Enter");
  EXPECT_TRUE(again.shows("Stage 2"));
  EXPECT_TRUE(again.shows("Diamonds: 1"));
}

TEST_F(GpScreens, PlayGoesOnWhenTheStoreFails) {
  scratch.write("data/grotto", "a file where the folder should be");
  const Tmux tmux(scratch, "gp pair.game");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.type("ddddd");
  ASSERT_TRUE(tmux.shows("Could not save"));
  tmux.type("dddddd");
  EXPECT_TRUE(tmux.shows("Victory"));
  EXPECT_TRUE(tmux.shows("Could not store the score"));
}

TEST_F(GpScreens, ARunThatCannotBeSavedIsLeftOnlyOnPurpose) {
  scratch.write("data/grotto/grotto.db", std::string(2000, 'x'));
  const Tmux tmux(scratch, "gp hall.board");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.press("d d p q");
  ASSERT_TRUE(tmux.shows("Leave anyway?"));
  std::filesystem::remove(scratch.path() / "data/grotto/grotto.db");
  tmux.press("n p q");
  ASSERT_TRUE(tmux.back_at_shell());
  tmux.run("gp --continue");
  EXPECT_TRUE(tmux.shows("Diamonds: 1"));
}

TEST_F(GpScreens, AReplayStepsSeeksAndIsTakenOver) {
  ASSERT_EQ(scratch.run("gp hall.board --moves 66666 --record won.replay").status, 0);
  const Tmux tmux(scratch, "gp won.replay");
  ASSERT_TRUE(tmux.shows("Replay 5/5 end"));
  tmux.press("Left Left");
  ASSERT_TRUE(tmux.shows("Replay 3/5 paused"));
  tmux.press("Home Right");
  ASSERT_TRUE(tmux.shows("Replay 1/5 paused"));
  tmux.press("g 2 Enter t");
  ASSERT_TRUE(tmux.shows("assisted"));
  tmux.type("ddd");
  EXPECT_TRUE(tmux.shows("Victory"));
}

TEST_F(GpScreens, TheMenuStartsGamesAndEndlessRuns) {
  const Tmux tmux(scratch, "gp");
  ASSERT_TRUE(tmux.shows("> Games"));
  tmux.press("Enter");
  ASSERT_TRUE(tmux.shows("> pair"));
  tmux.press("Enter");
  ASSERT_TRUE(tmux.shows("Stage 1 of 2"));
  tmux.press("p m e 4 2 Enter");
  ASSERT_TRUE(tmux.shows("Stage 1  Endless 42"));
  tmux.press(". p g y");
  ASSERT_TRUE(tmux.shows("The run is over"));
  tmux.type("Zoë\r");
  EXPECT_TRUE(tmux.shows("1.      0  Zoë"));
}

}  // namespace
}  // namespace grotto::testing

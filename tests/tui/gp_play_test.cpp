#include "tui/gp_fixture.hpp"

namespace grotto::testing {
namespace {

TEST_F(GpScreens, TheStatusFitsEverySize) {
  scratch.write("boards/lair.board", "XXXXXXX\nXJ $ o-\nXXXXXXX\n");
  const Tmux tmux(scratch, "gp lair.board");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.resize({30, 8});
  ASSERT_TRUE(tmux.shows("too small"));
  for (const Size size : {Size{40, 12}, Size{120, 40}}) {
    tmux.resize(size);
    for (const char* text :
         {"Stage 1", "Teleports: 1", "Diamonds: 0", "Arrows: 2", "Score: 0", "Health: 100", "0/1", "██J"})
      ASSERT_TRUE(tmux.shows(text));
  }
}

TEST_F(GpScreens, DeathNamesTheKillerAndOffersRetryAndUndo) {
  const Tmux tmux(scratch, "gp pit.board --theme ascii");
  ASSERT_TRUE(tmux.shows("X o!J $"));
  // The second key is typed ahead, and answers nothing.
  tmux.press("q y");
  ASSERT_TRUE(tmux.shows("Certain death"));
  tmux.press("y");
  ASSERT_TRUE(tmux.shows("A trap killed you."));
  tmux.press("r");
  ASSERT_TRUE(tmux.shows("X o!J $"));
  EXPECT_TRUE(tmux.lacks("assisted"));
  tmux.press("d d d");
  ASSERT_TRUE(tmux.shows("Certain death"));
  tmux.press("y");
  ASSERT_TRUE(tmux.shows("A monster killed you."));
  tmux.press("BSpace");
  ASSERT_TRUE(tmux.shows("assisted"));
  EXPECT_TRUE(tmux.shows("Diamonds: 1"));
  tmux.press("BSpace BSpace");
  EXPECT_TRUE(tmux.shows("X o!J $"));
}

TEST_F(GpScreens, ARestartIsTakenBackAfterContinuingAndCostsNothing) {
  const Tmux tmux(scratch, "gp hall.board");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.press("d d r");
  ASSERT_TRUE(tmux.shows("Backspace takes it back"));
  tmux.press("C-c");
  ASSERT_TRUE(tmux.back_at_shell());
  tmux.run("gp --continue");
  ASSERT_TRUE(tmux.shows("Diamonds: 0"));
  tmux.press("BSpace");
  ASSERT_TRUE(tmux.shows("Diamonds: 1"));
  tmux.press("n");
  ASSERT_TRUE(tmux.shows("Diamonds: 0"));
  EXPECT_TRUE(tmux.lacks("assisted"));
}

TEST_F(GpScreens, CapitalsWalkOrSayThatTheyGrab) {
  const Tmux tmux(scratch, "gp hall.board --theme ascii; gp dig.board");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.type("DD");
  ASSERT_TRUE(tmux.shows("Diamonds: 1"));
  tmux.press("C-c");
  ASSERT_TRUE(tmux.shows("start the clock"));
  tmux.type("D");
  EXPECT_TRUE(tmux.shows("Caps Lock"));
}

TEST_F(GpScreens, AimingShowsTheLineAndCanBeCancelled) {
  const Tmux tmux(scratch, "gp second.board --theme ascii");
  ASSERT_TRUE(tmux.shows("+<J   $"));
  tmux.press("Space");
  ASSERT_TRUE(tmux.shows("+<J · $"));
  tmux.press("Escape");
  ASSERT_TRUE(tmux.hides("which way"));
  EXPECT_TRUE(tmux.shows("Arrows: 2"));
  tmux.press("Space Right t Right");
  EXPECT_TRUE(tmux.shows("Teleports: 0  Diamonds: 0  Arrows: 1"));
  EXPECT_TRUE(tmux.shows("$ $ J -"));
}

TEST_F(GpScreens, HelpLookAndInventoryCostNoStep) {
  const Tmux tmux(scratch, "gp pit.board --theme ascii");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.press("?");
  ASSERT_TRUE(tmux.shows("Legend"));
  EXPECT_TRUE(tmux.shows("$  diamond"));
  tmux.press("Enter x q");
  ASSERT_TRUE(tmux.shows("Look: trap"));
  tmux.press("x i");
  ASSERT_TRUE(tmux.shows("2 arrows"));
  tmux.press("i");
  EXPECT_TRUE(tmux.shows("X o!J $       s -"));
  tmux.press(". .");
  EXPECT_TRUE(tmux.shows("J $   sz"));
}

TEST_F(GpScreens, AHintNamesTheMoveAndTheSolutionWinsAssisted) {
  const Tmux tmux(scratch, "gp hall.board --set teleports=0");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.press("Tab y");
  ASSERT_TRUE(tmux.shows("Hint: walk right (d)"));
  EXPECT_TRUE(tmux.shows("assisted"));
  tmux.press("o");
  ASSERT_TRUE(tmux.shows("Your name"));
  tmux.press("Enter");
  EXPECT_TRUE(tmux.shows("Assisted"));
}

TEST_F(GpScreens, AHintOffersToRewindALostLevel) {
  scratch.write("boards/gap.board", "XXXXXXX\nXJ$X  -\nXXXXXXX\n");
  const Tmux tmux(scratch, "gp gap.board");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.press("t d Tab");
  ASSERT_TRUE(tmux.shows("assisted"));
  tmux.press("y");
  ASSERT_TRUE(tmux.shows("Rewind 1 step"));
  tmux.press("Enter");
  EXPECT_TRUE(tmux.shows("Teleports: 1"));
}

TEST_F(GpScreens, RealTimeWaitsForTheFirstKeyAndATapIsOneCell) {
  const Tmux tmux(scratch, "gp dig.board --theme ascii");
  ASSERT_TRUE(tmux.shows("First dig, by Tester: Dig east."));
  ASSERT_TRUE(tmux.shows("Time: 900"));
  ASSERT_TRUE(tmux.shows("start the clock"));
  tmux.press("d");
  ASSERT_TRUE(tmux.hides("Time: 900"));
  ASSERT_TRUE(tmux.until([&] { return tmux.lacks("Time: 899"); }));
  EXPECT_TRUE(tmux.shows("#   J . . . . $"));
  tmux.press("S-Right");
  EXPECT_TRUE(tmux.shows("#   J   . . . $"));
  tmux.press("BSpace");
  EXPECT_TRUE(tmux.shows("start the clock"));
}

TEST_F(GpScreens, AKittyKeyWalksForAsLongAsItIsHeld) {
  scratch.write("boards/short.board", "#####\n#J.$-\n#####\n[rules]\npreset = 'cave'\nrequiredCount = 1\n");
  const Tmux tmux(scratch, "gp short.board");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.type("\x1b[?31u\x1b[100;;100u");
  ASSERT_TRUE(tmux.until([&] {
    tmux.type("\x1b[100;1:2;100u");
    return tmux.capture().find("Your name") != std::string::npos;
  }));
  tmux.type("\x1b[100;1:2;100u\x1b[100;1:3u\x1b[0;;26446u");
  ASSERT_TRUE(tmux.shows("> 李"));
  tmux.type("\x1b[99;5u");
  EXPECT_TRUE(tmux.back_at_shell());
}

TEST_F(GpScreens, OptionsApplyAtOnceAndAreRemembered) {
  const Tmux tmux(scratch, "gp hall.board --keys vi");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.press("p o Enter Down Down Enter Down Enter m");
  ASSERT_TRUE(tmux.shows("Rebind keys"));
  tmux.press("Escape Escape");
  ASSERT_TRUE(tmux.hides("Rebind keys"));
  ASSERT_TRUE(tmux.shows("X J   $"));
  tmux.press("C-c");
  ASSERT_TRUE(tmux.back_at_shell());
  tmux.run("gp hall.board");
  ASSERT_TRUE(tmux.shows("X J   $"));
  tmux.press("m m h");
  EXPECT_TRUE(tmux.shows("X   J       +"));
}

TEST_F(GpScreens, ThePauseMenuPicksAStage) {
  const Tmux tmux(scratch, "gp pair.game");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.press("Escape");
  ASSERT_TRUE(tmux.shows("Paused"));
  tmux.press("l Down Enter");
  EXPECT_TRUE(tmux.shows("Stage 2"));
}

}  // namespace
}  // namespace grotto::testing

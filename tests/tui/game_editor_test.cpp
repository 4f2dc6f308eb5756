#include <gmock/gmock.h>

#include "tui/editor_fixture.hpp"

namespace grotto::testing {
namespace {

using ::testing::HasSubstr;

struct GameEditing : EditorTest {
  void SetUp() override {
    scratch.write("a.board", std::string(kSmallRoom) + "\n[board]\nname = 'Alpha'\n");
    scratch.write("b.board", "J$-\n\n[board]\nname = 'Beta'\n");
    scratch.write("sealed.board", "J$XXXXXXXXXXXX-\n");
    ASSERT_EQ(scratch.run("gc ./my.game a.board b.board").status, 0);
    tmux.run("gc my.game --theme ascii");
    ASSERT_TRUE(tmux.shows("Beatable, par 2 (easy, 1/10)"));
  }
};

TEST_F(GameEditing, StagesAreAddedMovedAndRemoved) {
  tmux.type("]asealed.board\r");
  ASSERT_TRUE(tmux.shows("Impossible alone: the exit"));
  tmux.press("C-s");
  ASSERT_TRUE(tmux.shows("Saved with no proof. Stage 3"));
  tmux.press("DC n C-s");
  ASSERT_TRUE(tmux.shows("Saved with a proof"));
  const std::string text = scratch.read("my.game");
  EXPECT_LT(text.find("Beta"), text.find("Alpha"));
  EXPECT_THAT(scratch.run("gc check my.game").out, HasSubstr("beatable by its stored proof"));
}

TEST_F(GameEditing, RowsThatAreRenamedAreNamed) {
  const std::string board = "J -K\n[[tile]]\nname = 'keg'\nglyph = 'K'\n";
  scratch.write("c.board", board);
  scratch.write("d.board", board + "traits = ['pushable']\n");
  scratch.write("e.board", board + "layer = 'ground'\n[board]\nnmae = 'E'\n");
  tmux.type("ac.board\rad.board\r");
  ASSERT_TRUE(tmux.shows("'keg_2'"));
  tmux.type("ae.board\r");
  EXPECT_TRUE(tmux.shows("'keg_3'"));
  EXPECT_TRUE(tmux.shows("'nmae'"));
}

TEST_F(GameEditing, AStageIsEditedPlaytestedAndTakenOut) {
  tmux.press("Enter");
  ASSERT_TRUE(tmux.shows("my.game stage 1"));
  tmux.press("Right $ C-s C-q");
  ASSERT_TRUE(tmux.shows("Saved with a proof"));
  ASSERT_TRUE(tmux.shows("2 stages"));
  EXPECT_THAT(scratch.read("my.game"), HasSubstr("XJ$$ -"));
  tmux.press("t Right Right Right Right");
  ASSERT_TRUE(tmux.shows("Won in 4 steps"));
  tmux.press("x Enter");
  ASSERT_TRUE(tmux.shows("Wrote boards/my-1.board"));
  EXPECT_THAT(scratch.read("boards/my-1.board"), ::testing::AllOf(HasSubstr("XJ$$ -"), HasSubstr("Alpha")));
}

TEST_F(GameEditing, TheListHasHelpAndTakesTheMouse) {
  tmux.press("?");
  ASSERT_TRUE(tmux.shows("Game editor help"));
  tmux.press("Enter");
  ASSERT_TRUE(tmux.shows("> 1 Alpha"));
  const std::string click_on_second = "\x1b[<0;5;4M\x1b[<0;5;4m";
  tmux.type(click_on_second);
  ASSERT_TRUE(tmux.shows("> 2 Beta"));
  tmux.type(click_on_second);
  EXPECT_TRUE(tmux.shows("my.game stage 2"));
}

TEST_F(GameEditing, AnErrorTooLongForASmallScreenCanBeReadInFull) {
  tmux.resize({40, 12});
  tmux.type("a" + std::string(90, 'n') + "\r");
  ASSERT_TRUE(tmux.shows("? reads it all"));
  tmux.press("?");
  EXPECT_TRUE(tmux.shows("Up and Down scroll"));
}

TEST_F(GameEditing, TheGameIsNamedAndAStoppedDraftComesBack) {
  tmux.press("F2 Enter");
  tmux.type("Night walk\r");
  ASSERT_TRUE(tmux.shows("Night walk  2 stages"));
  ASSERT_TRUE(tmux.shows("Enter changes"));
  tmux.press("Escape");
  ASSERT_TRUE(tmux.hides("Enter changes"));
  tmux.press("C-c");
  ASSERT_TRUE(tmux.back_at_shell());
  EXPECT_THAT(scratch.read("my.game"), ::testing::Not(HasSubstr("Night walk")));
  tmux.run("gc my.game");
  ASSERT_TRUE(tmux.shows("Unsaved draft"));
  tmux.press("y");
  ASSERT_TRUE(save_and_leave());
  EXPECT_THAT(scratch.read("my.game"), HasSubstr("name = \"Night walk\""));
}

TEST_F(GameEditing, ADiscardedDraftComesBackAndAPasteIsNoCommand) {
  tmux.press("n M-d");
  tmux.paste(
      "nnn\x1b"
      "d");
  ASSERT_TRUE(tmux.shows("Open a stage to paste"));
  ASSERT_TRUE(tmux.shows("3 stages"));
  tmux.press("Escape d");
  ASSERT_TRUE(tmux.shows("press F9"));
  tmux.run("gc my.game");
  ASSERT_TRUE(tmux.shows("F9 brings back"));
  ASSERT_TRUE(tmux.shows("2 stages"));
  tmux.press("F9 Enter");
  EXPECT_TRUE(tmux.shows("3 stages"));
}

TEST_F(GameEditing, AnotherProgramsChangeIsMergedWithUnsavedStages) {
  tmux.press("n");
  ASSERT_TRUE(tmux.shows("3 stages"));
  scratch.write("my.game", "# theirs\n" + scratch.read("my.game"));
  ASSERT_TRUE(tmux.shows("kept your edits"));
  ASSERT_TRUE(save_and_leave());
  EXPECT_THAT(scratch.read("my.game"), HasSubstr("# theirs"));
  ASSERT_TRUE(open("my.game"));
  EXPECT_TRUE(tmux.shows("3 stages"));
}

}  // namespace
}  // namespace grotto::testing

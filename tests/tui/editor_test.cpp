#include <gmock/gmock.h>

#include <csignal>

#include "tui/editor_fixture.hpp"

namespace grotto::testing {
namespace {

using ::testing::HasSubstr;

TEST_F(EditorTest, DrawsPlaytestsSavesAndReopens) {
  ASSERT_TRUE(open("first.board"));
  ASSERT_TRUE(tmux.shows("boards/first.board"));
  ASSERT_TRUE(tmux.shows("New board"));
  ASSERT_TRUE(tmux.shows("no start (J), no exit (-), too few diamonds (0 of 1)"));
  tmux.press("J Right $ Right -");
  ASSERT_TRUE(tmux.shows("Beatable, par 2"));

  tmux.press("t");
  ASSERT_TRUE(tmux.shows("Arrows: 2"));
  ASSERT_TRUE(tmux.shows("Esc editor"));
  tmux.press("Right Right");
  ASSERT_TRUE(tmux.shows("Won in 2 steps"));
  tmux.press("k");
  ASSERT_TRUE(save_and_leave());
  ASSERT_TRUE(tmux.shows("Saved boards/first.board"));
  const std::string saved = scratch.read("boards/first.board");
  EXPECT_THAT(saved, ::testing::StartsWith("XXXXXXXXXXXXXXXXXXXX\nXJ$-               X\n"));
  EXPECT_THAT(saved, ::testing::Not(HasSubstr("[")));

  ASSERT_TRUE(open("first.board --theme ascii"));
  ASSERT_TRUE(tmux.shows("X J $ -"));
  EXPECT_EQ(scratch.read("boards/first.board"), saved);
  ASSERT_TRUE(save_and_leave());
  EXPECT_EQ(scratch.read("boards/first.board"), saved);
}

TEST_F(EditorTest, APenStrokeIsUndoneAndRedoneWhole) {
  scratch.write("a.board", kSmallRoom);
  ASSERT_TRUE(open("a.board --theme ascii"));
  tmux.press("Up . Enter End Enter u");
  ASSERT_TRUE(tmux.shows("X . X X X X"));
  tmux.press("y");
  ASSERT_TRUE(save_and_leave());
  EXPECT_EQ(scratch.read("a.board"), "X.....\nXJ $ -\nXXXXXX\n");
}

TEST_F(EditorTest, SetsFacingPresetSettingsAndName) {
  scratch.write("a.board", kSmallRoom);
  ASSERT_TRUE(open("a.board"));
  tmux.press("Right g r c =");
  tmux.type("requiredCont=1\r");
  ASSERT_TRUE(tmux.shows("'requiredCount'?"));
  tmux.press("C-u");
  tmux.type("requiredCount=1\rnFirst dig\r");
  ASSERT_TRUE(save_and_leave());
  for (const char* line :
       {"facing = \"right\"", "preset = \"cave\"", "requiredCount = 1", "name = \"First dig\""})
    EXPECT_THAT(scratch.read("a.board"), HasSubstr(line));
}

TEST_F(EditorTest, KeepsAWinAsProofAndNoticesWhenItBreaks) {
  scratch.write("a.board", kSmallRoom);
  ASSERT_TRUE(open("a.board"));
  tmux.press("t Right Right Right Right");
  ASSERT_TRUE(tmux.shows("Won in 4 steps"));
  tmux.press("C-s");
  ASSERT_TRUE(tmux.shows("Saved a.board"));
  EXPECT_THAT(scratch.read("a.board"), HasSubstr("moves = \"6666\""));
  tmux.press("Right o");
  ASSERT_TRUE(tmux.shows("the proof no longer wins"));
}

TEST_F(EditorTest, ScrollsOverTheLargestBoardOnTheSmallestScreen) {
  tmux.resize({40, 12});
  ASSERT_TRUE(open("big.board --theme ascii"));
  tmux.type("R1024x1024\rG1023,1023\r$");
  ASSERT_TRUE(tmux.shows("$ X"));
  for (const char* text : {"1024x1024", "1023,1023", "big.board", "Ctrl-S save", "Esc leave"})
    ASSERT_TRUE(tmux.shows(text));
  ASSERT_TRUE(save_and_leave());
  EXPECT_EQ(scratch.read("boards/big.board").size(), 1024U * 1025U);
}

TEST_F(EditorTest, TheHelpCutsNoLineShort) {
  ASSERT_TRUE(open("a.board"));
  tmux.press("?");
  ASSERT_TRUE(tmux.shows("Editor help"));
  EXPECT_THAT(tmux.capture(), ::testing::Not(HasSubstr("…")));
  tmux.press("End");
  ASSERT_TRUE(tmux.shows("rotate it anticlockwise"));
  EXPECT_THAT(tmux.capture(), ::testing::Not(HasSubstr("…")));
}

TEST_F(EditorTest, AsksBeforeDiscarding) {
  ASSERT_TRUE(open("a.board"));
  tmux.press("J Escape");
  ASSERT_TRUE(tmux.shows("Unsaved changes"));
  tmux.press("k");
  ASSERT_TRUE(tmux.hides("Unsaved changes"));
  tmux.press("C-q d");
  ASSERT_TRUE(tmux.back_at_shell());
  EXPECT_FALSE(exists("boards/a.board"));
  ASSERT_TRUE(open("a.board"));
  ASSERT_TRUE(tmux.shows("no start"));
}

TEST_F(EditorTest, OffersTheDraftBackAfterAKillOrCtrlC) {
  scratch.write("a.board", kSmallRoom);
  ASSERT_TRUE(open("a.board"));
  tmux.press("Right O");
  ASSERT_TRUE(tmux.shows("(unsaved)"));
  tmux.signal(SIGKILL);
  EXPECT_EQ(scratch.read("a.board"), kSmallRoom);

  // A killed program cannot restore its terminal.
  const Tmux second(scratch, "gc ./a.board");
  ASSERT_TRUE(second.shows("Unsaved draft"));
  second.press("y Right Right e C-c");
  ASSERT_TRUE(second.shows("is kept"));
  second.run("gc a.board");
  ASSERT_TRUE(second.shows("Unsaved draft"));
  second.press("y C-s C-q");
  ASSERT_TRUE(second.back_at_shell());
  EXPECT_EQ(scratch.read("a.board"), "XXXXXX\nXJOe -\nXXXXXX\n");
  EXPECT_TRUE(std::filesystem::is_empty(scratch.path() / "data/grotto/drafts"));
}

TEST_F(EditorTest, AFailedSaveSaysWhyAndKeepsTheDraft) {
  scratch.write("boards", "a file where the folder should be");
  ASSERT_TRUE(open("a.board"));
  tmux.press("J C-s");
  ASSERT_TRUE(tmux.shows("cannot write it"));
  std::filesystem::remove(scratch.path() / "boards");
  tmux.press("Enter");
  ASSERT_TRUE(save_and_leave());
  EXPECT_THAT(scratch.read("boards/a.board"), HasSubstr("XJ"));
}

TEST_F(EditorTest, AFileThatDoesNotParseIsReportedAndLeftAlone) {
  scratch.write("a.board", "XXX\nX?X\n");
  tmux.run("gc a.board; echo status=$?");
  ASSERT_TRUE(tmux.shows("status=2"));
  ASSERT_TRUE(tmux.shows("a.board:2:2:"));
  EXPECT_EQ(scratch.read("a.board"), "XXX\nX?X\n");
}

TEST_F(EditorTest, AMapIsSavedAsABoardAndNotOverAnotherUnasked) {
  scratch.write("source.board", kSmallRoom);
  scratch.write("boards/map.board", "J+\n");
  ASSERT_EQ(scratch.run("gc convert source.board map.tmj").status, 0);
  ASSERT_TRUE(open("map.tmj"));
  tmux.press("C-s");
  ASSERT_TRUE(tmux.shows("Replace it?"));
  tmux.press("n");
  ASSERT_TRUE(tmux.shows("Not saved"));
  EXPECT_EQ(scratch.read("boards/map.board"), "J+\n");
  tmux.press("C-s y");
  ASSERT_TRUE(tmux.shows("Saved boards/map.board"));
  EXPECT_THAT(scratch.read("boards/map.board"), HasSubstr("XJ $ -"));
}

TEST_F(EditorTest, AnInstalledBoardIsSavedAsACopy) {
  const Path installed = scratch.write("prefix/share/grotto/boards/a.board", kSmallRoom);
  ASSERT_EQ(scratch.run("mkdir prefix/bin && cp \"$(command -v gc)\" prefix/bin").status, 0);
  tmux.run("prefix/bin/gc a.board");
  ASSERT_TRUE(tmux.shows("? help"));
  tmux.press("Right O");
  ASSERT_TRUE(save_and_leave());
  EXPECT_EQ(scratch.read("boards/a.board"), "XXXXXX\nXJO$ -\nXXXXXX\n");
  EXPECT_EQ(read_bytes(installed), kSmallRoom);
}

TEST_F(EditorTest, ABoardIsDrawnComposedWonAndRanked) {
  ASSERT_TRUE(open("one.board"));
  tmux.press("J Right $ Right $ Right -");
  ASSERT_TRUE(save_and_leave());
  tmux.run("gc mine.game one.board");
  ASSERT_TRUE(tmux.shows("Wrote games/mine.game"));

  tmux.run("gp mine.game");
  ASSERT_TRUE(tmux.shows("Stage 1"));
  tmux.press("Right Right Right");
  ASSERT_TRUE(tmux.shows("Your name"));
  tmux.type("A:B\r");
  ASSERT_TRUE(tmux.shows("Leaderboard"));
  ASSERT_TRUE(tmux.shows("10  A:B"));
}

}  // namespace
}  // namespace grotto::testing

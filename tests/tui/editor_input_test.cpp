#include <gmock/gmock.h>

#include "tui/editor_fixture.hpp"

namespace grotto::testing {
namespace {

using EditorInput = EditorTest;

TEST_F(EditorInput, AltIsNotEscButALoneEscIs) {
  ASSERT_TRUE(draw_on(kSmallRoom));
  tmux.press("Right O M-d M-Enter M-X Right Right e");
  ASSERT_TRUE(tmux.shows("X J O $ e"));
  EXPECT_FALSE(tmux.hides("Unsaved changes"));
  tmux.type("\x1b");
  EXPECT_TRUE(tmux.shows("Unsaved changes"));
}

TEST_F(EditorInput, PastedRowsAreOneStepAndTheBoardGrows) {
  ASSERT_TRUE(draw_on(kSmallRoom));
  const std::string rows = "XXXXXXXX\nXJ $$  +\nX      X\nXXXXXXXX\n";
  tmux.paste(rows + "\n[board]\nname = 'u'\n");
  ASSERT_TRUE(tmux.shows("Pasted 4 rows without the tables, and the board grew"));
  tmux.press("u");
  ASSERT_TRUE(tmux.hides("(unsaved)"));
  tmux.press("y");
  EXPECT_THAT(saved_board(), ::testing::StartsWith("XXXXXXXX\nXJ $$  "));
}

TEST_F(EditorInput, PastedProseIsTextInAFieldAndNothingElsewhere) {
  ASSERT_TRUE(draw_on(kSmallRoom));
  tmux.paste("XX\nXu\x13\x11");
  ASSERT_TRUE(tmux.shows("no piece has the glyph 'u' (row 2, column 2)"));
  tmux.press("n");
  tmux.paste("Déjà\nvu\n");
  tmux.press("! Enter Escape");
  tmux.paste("d\n");
  tmux.press("s");
  ASSERT_TRUE(tmux.back_at_shell());
  EXPECT_EQ(scratch.read("a.board"), std::string(kSmallRoom) + "\n[board]\nname = \"Déjà vu!\"\n");
}

TEST_F(EditorInput, ARussianLayoutGivesCommandsAndTypesCyrillic) {
  ASSERT_TRUE(draw_on(kSmallRoom));
  const std::string where_n_is = "\x1b[1090::110;;1090u";
  tmux.type(where_n_is + where_n_is + "\r");
  EXPECT_THAT(saved_board(), ::testing::HasSubstr("name = \"т\""));
}

TEST_F(EditorInput, EveryDiscardedDraftCanBeBroughtBack) {
  ASSERT_TRUE(draw_on(kSmallRoom));
  tmux.press("Right O Escape d");
  ASSERT_TRUE(tmux.shows("press F9"));
  ASSERT_TRUE(open("a.board"));
  tmux.press("Right e C-c");
  ASSERT_TRUE(tmux.shows("is kept"));
  tmux.run("gc a.board");
  ASSERT_TRUE(tmux.shows("Unsaved draft"));
  tmux.press("n F9 Enter C-s");
  ASSERT_TRUE(tmux.shows("Saved a.board"));
  EXPECT_EQ(scratch.read("a.board"), "XXXXXX\nXJe$ -\nXXXXXX\n");
  // The older draft changed the cell that has just been saved.
  tmux.press("F9 Down Enter C-s");
  ASSERT_TRUE(tmux.shows("Conflict 1 of 1"));
  tmux.press("m");
  EXPECT_EQ(saved_board(), "XXXXXX\nXJO$ -\nXXXXXX\n");
}

TEST_F(EditorInput, KillEndsAStoppedEditorAndKeepsItsDraft) {
  ASSERT_TRUE(draw_on(kSmallRoom));
  tmux.press("Right O C-z");
  ASSERT_TRUE(tmux.back_at_shell());
  tmux.run("kill %1");
  EXPECT_TRUE(tmux.shows("is kept"));
}

}  // namespace
}  // namespace grotto::testing

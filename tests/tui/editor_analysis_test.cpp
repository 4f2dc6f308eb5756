#include <gmock/gmock.h>

#include "tui/editor_fixture.hpp"

namespace grotto::testing {
namespace {

using ::testing::HasSubstr;

using LiveVerdict = EditorTest;
using EditorForms = EditorTest;

TEST_F(LiveVerdict, FollowsEachEditAndLeadsToThePlaceAtFault) {
  ASSERT_TRUE(draw_on(kSmallRoom));
  ASSERT_TRUE(tmux.shows("Beatable, par 3"));
  tmux.press("Right Right Right X");
  tmux.type("=teleports=0\r");
  ASSERT_TRUE(tmux.shows("Impossible: the exit at row 2, column 6 is walled off"));
  tmux.press("F8");
  ASSERT_TRUE(tmux.shows("row 2, column 6: closed exit"));
  tmux.press("u u");
  ASSERT_TRUE(tmux.shows("Beatable, par 3"));
}

TEST_F(LiveVerdict, OverlaysShowTheWayWhatIsCutOffAndWhereRocksLand) {
  ASSERT_TRUE(
      draw_on("#########\n#J $ -#O#\n####### #\n#########\n\n[rules]\npreset = 'cave'\nrequiredCount = 1\n"));
  ASSERT_TRUE(tmux.shows("Beatable"));
  tmux.press("F4");
  ASSERT_TRUE(tmux.shows("# J · $ · -"));
  tmux.press("F4");
  ASSERT_TRUE(tmux.shows("[out of reach]"));
  EXPECT_THAT(tmux.capture(), ::testing::Not(HasSubstr("# # # # # # #   #")));
  tmux.press("F4");
  ASSERT_TRUE(tmux.shows("# # # # # # # O #"));
}

TEST_F(LiveVerdict, WarnsOfAShortcutAndMarksIdlePieces) {
  ASSERT_TRUE(draw_on(
      "#######\n#J o  -\n#    O#\n#######\n[rules]\npreset = 'puzzle'\n[proof]\nmoves = '646266866'\n"));
  ASSERT_TRUE(tmux.shows("Shortcut: 7 steps, not your 9; F5 plays it"));
  tmux.press("F5");
  ASSERT_TRUE(tmux.shows("step 7 of 7"));
  tmux.press("Space F4 F4 F4 F4");
  ASSERT_TRUE(tmux.shows("[idle]"));
  tmux.press("V");
  ASSERT_TRUE(tmux.shows("row 3, column 6"));
}

TEST_F(LiveVerdict, ALongOneIsReadInFullAndHasNoPathToShow) {
  ASSERT_TRUE(draw_on("J$XXXXXXXXXXXX-\n"));
  ASSERT_TRUE(tmux.shows("Impossible"));
  tmux.press("F4");
  ASSERT_TRUE(tmux.shows("there is no solution to show"));
  tmux.press("V");
  ASSERT_TRUE(tmux.shows(" Verdict "));
}

TEST_F(LiveVerdict, TheSolutionIsWatchedAndKept) {
  ASSERT_TRUE(draw_on(kSmallRoom));
  ASSERT_TRUE(tmux.shows("Beatable"));
  tmux.press("F5");
  ASSERT_TRUE(tmux.shows("step 3 of 3"));
  tmux.press("Space k");
  EXPECT_THAT(saved_board(), ::testing::AllOf(::testing::StartsWith(kSmallRoom), HasSubstr("[proof]")));
}

TEST_F(LiveVerdict, AWinFromTheCursorIsNoProof) {
  ASSERT_TRUE(draw_on(kSmallRoom));
  tmux.press("Right F6");
  ASSERT_TRUE(tmux.shows("Esc editor"));
  tmux.press("Right Right Right");
  ASSERT_TRUE(tmux.shows("Won in 3 steps from the cursor"));
  EXPECT_EQ(saved_board(), kSmallRoom);
}

TEST_F(EditorForms, ASettingShowsItsRangeAndRefusesWhatIsOutside) {
  ASSERT_TRUE(draw_on(kSmallRoom));
  tmux.press("F2 Down Enter");
  tmux.type("Me\r");
  tmux.press("Down Down Down Down Down Down Enter");
  ASSERT_TRUE(tmux.shows("Range: "));
  tmux.type("cove\r");
  ASSERT_TRUE(tmux.shows("'cove'"));
  tmux.press("C-u");
  tmux.type("cave\r");
  ASSERT_TRUE(tmux.shows("6x3 cave"));
  ASSERT_TRUE(tmux.shows("Enter changes"));
  tmux.press("Escape");
  ASSERT_TRUE(tmux.hides("Enter changes"));
  EXPECT_THAT(saved_board(), ::testing::AllOf(HasSubstr("author = \"Me\""), HasSubstr("preset = \"cave\"")));
}

TEST_F(EditorForms, EnterFlipsAFlag) {
  ASSERT_TRUE(draw_on(kSmallRoom));
  tmux.press("F2 Down Down Down Down Down Down Down Down Down Down Enter Down Enter");
  ASSERT_TRUE(tmux.shows("Enter changes"));
  tmux.press("Escape");
  ASSERT_TRUE(tmux.hides("Enter changes"));
  EXPECT_THAT(saved_board(), HasSubstr("gravity = true\ndiagonals = false"));
}

TEST_F(EditorForms, TheLastSettingAndTheMirrorAreNamedAsTheyChange) {
  ASSERT_TRUE(draw_on(kSmallRoom));
  tmux.type("=arrows=0\r=maxFireAge=3\r");
  ASSERT_TRUE(tmux.shows("Set maxFireAge=3"));
  tmux.type("88");
  ASSERT_TRUE(tmux.shows("Mirror: top to bottom"));
}

TEST_F(EditorForms, ZonesSignsDoorsAndCatalogPiecesAreDrawn) {
  ASSERT_TRUE(draw_on(std::string(kSmallRoom) + "\n[[item]]\nname = 'key'\nglyph = 'q'\n"));
  tmux.press("F3 z Right Enter");
  tmux.type("porch\r");
  tmux.press("F3 s");
  tmux.type("Take the key\r");
  tmux.press("q Right Right F3 d g F3 l Down Enter");
  tmux.type("kye\r");
  ASSERT_TRUE(tmux.shows("'key'?"));
  tmux.press("C-u");
  tmux.type("key\r");
  ASSERT_TRUE(tmux.shows("key=1"));
  tmux.press("Escape");
  ASSERT_TRUE(tmux.shows("Beatable"));
  const std::string text = saved_board();
  for (const char* part : {"porch", "Take the key", "[[door]]", "$D-"}) EXPECT_THAT(text, HasSubstr(part));
  EXPECT_EQ(scratch.run("gc check a.board").status, 0);
}

TEST_F(EditorForms, StartsFromAGeneratedFloorOrAMap) {
  scratch.write("small.board", kSmallRoom);
  ASSERT_EQ(
      scratch.run("gc convert small.board map.tmx && gc generate endless --seed 7 -o floor.board").status, 0);
  ASSERT_TRUE(draw_on("J+\n"));
  tmux.press("F7 m");
  tmux.type("map.tmx\r");
  ASSERT_TRUE(tmux.shows("X J   $   -"));
  tmux.press("F7 f");
  tmux.type("7\r");
  const std::string floor = scratch.read("floor.board");
  EXPECT_THAT(saved_board(), ::testing::StartsWith(floor.substr(0, floor.find("\n\n"))));
}

}  // namespace
}  // namespace grotto::testing

#include <gmock/gmock.h>
#include "tui/editor_fixture.hpp"

namespace grotto::testing {
namespace {

using EditingMechanics = EditorTest;

constexpr std::string_view kBareRoom = "XXXXXXX\nXJ    X\nXXXXXXX\n\n[rules]\npreset = 'puzzle'\n";
constexpr std::string_view kWinningRule =
    "\n[[mechanic]]\nname = 'dash'\nrules = '[ > hero | wall ] -> win'\n";

TEST_F(EditingMechanics, AStockPieceBringsItsMechanicAndLayersStack) {
  ASSERT_TRUE(draw_on(kBareRoom));
  tmux.press("Right B Right Right x");
  ASSERT_TRUE(tmux.shows("Beatable, par 2"));
  tmux.press("Right x B");
  ASSERT_TRUE(tmux.shows("crate on goal"));
  tmux.press("C-s");
  ASSERT_TRUE(tmux.until([&] { return scratch.read("a.board").find("[legend]") != std::string::npos; }));
  tmux.press("DC");
  EXPECT_THAT(saved_board(), ::testing::AllOf(::testing::HasSubstr("XJB xxX"),
                                              ::testing::HasSubstr("mechanics = [\"crates\"]")));
}

TEST_F(EditingMechanics, RulesThatChangeOnDiskAreTakenInBesideUnsavedStrokes) {
  ASSERT_TRUE(draw_on(kBareRoom));
  tmux.press("Right Right $");
  ASSERT_TRUE(tmux.shows("Impossible"));
  scratch.write("a.board",
                std::string(kBareRoom) + "\n[[mechanic]]\nname = 'dash'\nrules = '[ hero | wal ] -> win'\n");
  ASSERT_TRUE(tmux.shows("unknown name 'wal'"));
  tmux.press("Right");
  ASSERT_TRUE(tmux.shows("column 5"));
  ASSERT_TRUE(tmux.shows("unknown name 'wal'"));
  scratch.write("a.board", std::string(kBareRoom) + std::string(kWinningRule));
  ASSERT_TRUE(tmux.shows("Beatable, par 1"));
  EXPECT_THAT(saved_board(), ::testing::AllOf(::testing::HasSubstr("XJ $  X"),
                                              ::testing::HasSubstr(std::string(kWinningRule))));
}

TEST_F(EditingMechanics, APlaytestNamesTheRulesThatFire) {
  ASSERT_TRUE(draw_on("XXXXXX\nXJB xX\nXXXXXX\n[board]\nmechanics = ['crates']\n"));
  tmux.press("t");
  ASSERT_TRUE(tmux.shows("Esc editor"));
  tmux.press("Right");
  ASSERT_TRUE(tmux.shows("crates 1"));
}

TEST_F(EditingMechanics, ReplaceAllIsOneUndoStep) {
  ASSERT_TRUE(draw_on("J$ $-\n"));
  tmux.press("Right Right . Left C-f");
  ASSERT_TRUE(tmux.shows("J . . . -"));
  tmux.press("u");
  EXPECT_EQ(saved_board(), "J$.$-\n");
}

TEST_F(EditingMechanics, AStoryCardAndAnEndingAreWritten) {
  ASSERT_TRUE(draw_on(kSmallRoom));
  tmux.press("F2 Down Down Down Down Enter");
  tmux.type("Once.\\nTwice.\r");
  tmux.press("Escape");
  EXPECT_THAT(saved_board(), ::testing::HasSubstr("Twice."));
  ASSERT_EQ(scratch.run("gc ./a.game a.board").status, 0);
  ASSERT_TRUE(open("a.game"));
  tmux.press("F2 End Enter");
  tmux.type("The end.\r");
  tmux.press("Escape");
  ASSERT_TRUE(save_and_leave());
  tmux.run("gp a.game");
  ASSERT_TRUE(tmux.shows("Twice."));
  tmux.press("Enter Right Right Right Right");
  ASSERT_TRUE(tmux.shows("The end."));
}

}  // namespace
}  // namespace grotto::testing

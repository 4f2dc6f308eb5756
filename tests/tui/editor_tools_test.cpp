#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tui/editor_fixture.hpp"

namespace grotto::testing {
namespace {

// The cursor starts on the hero, and ` ` is floor.
constexpr std::string_view kYard = "XXXXXXX\nXJ    X\nX     X\nX     X\nXXXXXXX\n";

std::string yard_with(const std::string& top, const std::string& middle, const std::string& bottom) {
  return fmt::format("XXXXXXX\nX{}X\nX{}X\nX{}X\nXXXXXXX\n", top, middle, bottom);
}

struct DrawingTools : EditorTest {
  enum class Button : std::uint8_t { Left = 0, Right = 2, Drag = 32, WheelDown = 65 };

  // Where the text is on the screen, counted from 1. Nothing wider than a column may stand before it.
  Point locate(const std::string& text) const {
    const std::string screen = tmux.capture();
    const std::string before = screen.substr(0, screen.find(text));
    const std::string line = before.substr(before.rfind('\n') + 1);
    const auto columns =
        std::count_if(line.begin(), line.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
    return {static_cast<int>(columns) + 1,
            static_cast<int>(std::count(before.begin(), before.end(), '\n')) + 1};
  }

  void report(Button button, Point at, char ending = 'M') const {
    tmux.type(fmt::format("\x1b[<{};{};{}{}", static_cast<int>(button), at.x, at.y, ending));
  }

  void click(Point at, Button button = Button::Left) const {
    report(button, at);
    report(button, at, 'm');
  }

  Point on_screen(Point cell) const { return corner + Point{2 * cell.x, cell.y}; }

  void drag(Point from, Point to) const {
    report(Button::Left, on_screen(from));
    report(Button::Drag, on_screen(to));
    report(Button::Left, on_screen(to), 'm');
  }

  ::testing::AssertionResult open_yard(const std::string& text = std::string(kYard)) {
    ::testing::AssertionResult opened = draw_on(text);
    corner = locate("X X X X X X X");
    return opened;
  }

  Point corner;
};

TEST_F(DrawingTools, DelLoadsAShapeToolWithFloor) {
  ASSERT_TRUE(draw_on("JXXXX$-\n"));
  tmux.press("Right 2 DC Space Right Right Space");
  EXPECT_EQ(saved_board(), "J   X$-\n");
}

TEST_F(DrawingTools, ALineShowsBeforeItIsDrawn) {
  ASSERT_TRUE(open_yard());
  tmux.press("2 O Right Space Right Right Down Down");
  ASSERT_TRUE(tmux.shows("X J O       X"));
  EXPECT_THAT(tmux.capture(), ::testing::Not(::testing::HasSubstr("unsaved")));
  tmux.press("Space");
  EXPECT_EQ(saved_board(), yard_with("JO   ", "  O  ", "   O "));
}

TEST_F(DrawingTools, ARectangleIsFilledFromInside) {
  ASSERT_TRUE(open_yard());
  tmux.press("3 . Right Space Right Right Right Down Down Space 5 $ Up Left Space");
  EXPECT_EQ(saved_board(), yard_with("J....", " .$$.", " ...."));
}

TEST_F(DrawingTools, ABlockIsOneUndoStepAndEscGivesOneUp) {
  ASSERT_TRUE(open_yard());
  tmux.press("4 . Right Space Right Down Space Space Right Right Space u Space Down Escape");
  ASSERT_TRUE(tmux.shows("X           X"));
  EXPECT_EQ(saved_board(), yard_with("J..  ", " ..  ", "     "));
}

TEST_F(DrawingTools, ThePickerTakesAPieceAndTheMirrorRepeatsIt) {
  ASSERT_TRUE(open_yard(yard_with("J    ", "  e  ", "     ")));
  tmux.press("6 Down Right Right Space 8 8 8 Up Left Space");
  EXPECT_EQ(saved_board(), yard_with("Je e ", "  e  ", " e e "));
}

TEST_F(DrawingTools, ASelectionIsCopiedFlippedAndTurned) {
  ASSERT_TRUE(open_yard(yard_with("JO$  ", "     ", "     ")));
  tmux.press("7 Right Space Right C Down Down Left Left C-v < Up Right Right Right C-v ) >");
  EXPECT_EQ(saved_board(), yard_with("JO$  ", "   $ ", "$O O "));
}

TEST_F(DrawingTools, ASelectionIsMovedAndCut) {
  ASSERT_TRUE(open_yard(yard_with("JO$ e", "     ", "     ")));
  tmux.press("7 Right Space Right Space Space Down Space Up Right Right Space C-x Down Down C-v");
  EXPECT_EQ(saved_board(), yard_with("J    ", " O$  ", "    e"));
}

TEST_F(DrawingTools, AnyEdgeMoves) {
  ASSERT_TRUE(draw_on(kSmallRoom));
  tmux.type("9l2\r9t1\r9r-1\r");
  EXPECT_EQ(saved_board(), "XXXXXXX\nX     X\nX  J $-\nXXXXXXX\n");
}

TEST_F(DrawingTools, RowsAreTypedAsInAFile) {
  ASSERT_TRUE(open_yard(yard_with("J    ", " XXX ", "     ")));
  tmux.type("T.O$\rJ !e\x7f\r$$");
  EXPECT_EQ(saved_board(), yard_with(".O$  ", "J !  ", "$$   "));
}

TEST_F(DrawingTools, EverythingIsUndoneToTheSameBytes) {
  const std::string text = std::string(kYard) + "\n[board]  # mine\nname = 'Yard'\nweather = 'fine'\n";
  ASSERT_TRUE(open_yard(text));
  tmux.type("5. 9l3\rc7 \x1b[C\x1b[B )nOther\r");
  tmux.press("C-s");
  ASSERT_TRUE(tmux.shows("Saved"));
  EXPECT_THAT(scratch.read("a.board"),
              ::testing::AllOf(::testing::HasSubstr("# mine"), ::testing::HasSubstr("weather = 'fine'"),
                               ::testing::HasSubstr("Other")));
  tmux.press("u u u u u u");
  EXPECT_EQ(saved_board(), text);
}

TEST_F(DrawingTools, TheMousePaintsAStrokeWithAPieceFromThePalette) {
  ASSERT_TRUE(open_yard());
  click(locate("diamond"));
  drag({1, 2}, {5, 2});
  drag({1, 3}, {5, 3});
  tmux.press("u");
  EXPECT_EQ(saved_board(), yard_with("J    ", "$$$$$", "     "));
}

TEST_F(DrawingTools, TheMousePicksShapesSelectsAndMoves) {
  ASSERT_TRUE(open_yard(yard_with("JO   ", "     ", "     ")));
  click(on_screen({2, 1}), Button::Right);
  click(locate("Block"));
  drag({2, 1}, {3, 2});
  click(locate("Select"));
  drag({2, 1}, {3, 2});
  drag({2, 1}, {4, 2});
  EXPECT_EQ(saved_board(), yard_with("J    ", "   OO", "   OO"));
}

TEST_F(DrawingTools, TheWheelScrollsAndTheMouseIsLetGoAtTheEnd) {
  ASSERT_TRUE(open("a.board --theme ascii"));
  tmux.type("R20x90\r");
  ASSERT_TRUE(tmux.shows("20x90"));
  EXPECT_EQ(tmux.query("#{mouse_sgr_flag}"), "1");
  for (int turns = 0; turns < 3; ++turns) report(Button::WheelDown, {10, 10});
  ASSERT_TRUE(tmux.shows("row 10, column 2"));
  ASSERT_TRUE(save_and_leave());
  EXPECT_EQ(tmux.query("#{mouse_any_flag}"), "0");
}

}  // namespace
}  // namespace grotto::testing

#include "edit/draft/draft.hpp"

#include <gtest/gtest.h>

#include "edit/tools/clip.hpp"
#include "edit/tools/shapes.hpp"
#include "edit/tools/tools.hpp"
#include "formats/native/board_file.hpp"
#include "support/property.hpp"
#include "support/random_board.hpp"
#include "support/scene.hpp"

namespace grotto::testing {
namespace {

TEST(Draft, ANewBoardIsAWalledRoom) {
  const Rows rows = glyph_rows(blank_board());
  ASSERT_EQ(rows.size(), 12U);
  EXPECT_EQ(rows[0], std::string(20, 'X'));
  EXPECT_EQ(rows[5], "X" + std::string(18, ' ') + "X");
}

TEST(Draft, ADragIsOneUndoStep) {
  Draft draft(board_from({"    "}));
  paint(draft, {0, 0}, {Tile::Diamond});
  draft.end_step();
  for (int x = 1; x < 6; ++x) paint(draft, {x, 0}, {Tile::Wall});
  EXPECT_TRUE(draft.undo());
  EXPECT_EQ(glyph_rows(draft.board()), Rows{"$   "});
  EXPECT_EQ(draft.place_revisited(), (Point{1, 0}));
  EXPECT_TRUE(draft.redo());
  EXPECT_EQ(glyph_rows(draft.board()), Rows{"$XXX"});
  EXPECT_FALSE(draft.redo());
}

TEST(Draft, OnlyARealChangeCountsOrDropsTheRedos) {
  Draft draft(board_from({"X "}));
  paint(draft, {1, 0}, {Tile::Rock});
  draft.undo();
  paint(draft, {0, 0}, {Tile::Wall, Direction::Left});
  resize(draft, {2, 1});
  EXPECT_FALSE(draft.undo());
  EXPECT_TRUE(draft.redo());
  draft.undo();
  paint(draft, {1, 0}, {Tile::Dirt});
  EXPECT_FALSE(draft.redo());
}

TEST(Draft, IsModifiedWhileItDiffersFromWhatWasSaved) {
  Draft draft(board_from({"X "}));
  set_name(draft, "Mine");
  EXPECT_TRUE(draft.modified());
  draft.mark_saved();
  EXPECT_FALSE(draft.modified());
  draft.undo();
  EXPECT_TRUE(draft.modified());
  draft.redo();
  EXPECT_FALSE(draft.modified());
}

TEST(Tools, AHeroMovesTheStartUnlessAnotherIsAskedFor) {
  Draft draft(board_from({"J  "}));
  paint(draft, {1, 0}, {Tile::Hero});
  EXPECT_EQ(glyph_rows(draft.board()), Rows{" J "});
  draft.put({2, 0}, {Tile::Hero});
  EXPECT_EQ(glyph_rows(draft.board()), Rows{" JJ"});
}

TEST(Tools, EveryPieceOfThePaletteCanBeTyped) {
  for (const Tile tile : palette()) {
    Draft draft(board_from({"%"}));
    const auto glyph = static_cast<char32_t>(info(tile).glyph);
    for (int presses = 0; presses < 2 && draft.board().count(tile) == 0; ++presses)
      paint(draft, {}, piece_for_glyph(draft.board(), {}, glyph).value());
    EXPECT_EQ(draft.board().count(tile), 1) << info(tile).name;
  }
  EXPECT_FALSE(piece_for_glyph(blank_board(), {}, U'%'));
}

TEST(Tools, TypingACreatureAgainTurnsItAndADoorFitsItsBoard) {
  EXPECT_EQ(piece_for_glyph(board_from({"g"}), {}, U'g'), (Piece{Tile::Guardian, Direction::Right}));
  EXPECT_EQ(piece_for_glyph(board_from({" J-"}), {}, U'+'), Piece{Tile::Entry});
  EXPECT_EQ(piece_for_glyph(board_from({" J"}), {}, U'+'), Piece{Tile::OpenExit});
}

TEST(Tools, ResizingMovesTheOuterWallWithItsDoors) {
  Draft draft(board_from({"XXXX", "XJ$-", "XXXX"}));
  resize(draft, {6, 4});
  EXPECT_EQ(glyph_rows(draft.board()), Rows({"XXXXXX", "XJ$  -", "X    X", "XXXXXX"}));
  resize(draft, {3, 3});
  EXPECT_EQ(glyph_rows(draft.board()), Rows({"XXX", "XJ-", "XXX"}));
}

TEST(Tools, ResizingAnOpenBoardCropsAndPads) {
  Board board = board_from({"J$X", "O.X"});
  board.labels = {{{0, 0}, "a"}, {{2, 1}, "b"}};
  Draft draft(board);
  resize(draft, {2, 3});
  EXPECT_EQ(glyph_rows(draft.board()), Rows({"J$", "O.", "  "}));
  EXPECT_EQ(draft.board().labels.size(), 1U);
  erase(draft, {0, 0});
  EXPECT_TRUE(draft.board().labels.empty());
}

TEST(Tools, ASizeIsTwoNumbersWithinTheLimit) {
  for (const char* text : {"30x1024", " 30 x 1024 ", "30,1024"})
    EXPECT_EQ(parse_size(text), (Size{30, 1024}));
  for (const char* text : {"", "30", "0x5", "5x1025", "5x-1", "axb", "4294967301x5"})
    EXPECT_THROW(parse_size(text), InputError) << text;
}

TEST(Tools, SettingsAreSetResetAndChecked) {
  Draft draft(board_from({"J"}));
  switch_preset(draft);
  assign_setting(draft, " requiredCount = 3");
  EXPECT_EQ(draft.board().settings.assignments(), (Assignments{"preset=cave", "requiredCount=3"}));
  for (const char* wrong : {"", "=", "helth=", "health=0", "health"})
    EXPECT_THROW(assign_setting(draft, wrong), InputError) << wrong;
  switch_preset(draft);
  assign_setting(draft, "requiredCount=");
  EXPECT_FALSE(draft.modified());
}

TEST(Tools, ACaveGetsAFrameThatBlastsCannotBreak) {
  Draft draft(board_from({"XXXX", "XJX-", "XXXX"}));
  switch_preset(draft);
  EXPECT_EQ(glyph_rows(draft.board()), Rows({"####", "#JX-", "####"}));
  switch_preset(draft);
  EXPECT_FALSE(draft.modified());
}

TEST(Tools, ATurnedBlockTakesItsSignsAndFacingsWithIt) {
  Board board = board_from({"g$ ", "   "});
  board.signs[{1, 0}] = "here";
  Draft draft(board);
  ASSERT_TRUE(transform_area(draft, {{0, 0}, {2, 1}}, Transform::TurnRight));
  EXPECT_EQ(glyph_rows(draft.board()), Rows({"g  ", "$  "}));
  EXPECT_EQ((draft.board().grid[{0, 0}].facing), turned(board.grid[{0, 0}].facing, Turn::Right));
  EXPECT_TRUE(draft.board().signs.contains({0, 1}));
  EXPECT_FALSE(transform_area(draft, {{0, 0}, {3, 1}}, Transform::TurnLeft));
}

Area random_area(Dice& roll, Size size) {
  const auto anywhere = [&] {
    return Point{roll.between(0, size.width - 1), roll.between(0, size.height - 1)};
  };
  const Point first = anywhere();
  return area_between(first, anywhere());
}

void make_random_edit(Draft& draft, Dice& roll) {
  const Point at{roll.between(-1, 12), roll.between(-1, 12)};
  const Area area = random_area(roll, draft.board().grid.size());
  const Swatch swatch{{roll.pick(palette()), roll.pick(kStraightDirections)}};
  const auto mirror = static_cast<Mirror>(roll.below(4));
  switch (roll.below(16)) {
    case 0: return resize(draft, {roll.between(1, 24), roll.between(1, 14)});
    case 1: return switch_preset(draft);
    case 2: return set_name(draft, std::to_string(roll.below(3)));
    case 3: return erase(draft, at);
    case 4: return draft.become(random_board(roll, {5, 7}));
    case 5: return paint_cells(draft, line_cells(area.corner, at), swatch, mirror);
    case 6: return paint_cells(draft, outline_cells(area), swatch, mirror);
    case 7: return paint_cells(draft, flood_cells(draft.board(), area.corner), swatch, mirror);
    case 8: return clear_area(draft, area);
    case 9: return void(move_area(draft, area, at));
    case 10: return void(paste(draft, copy_area(draft.board(), area), at));
    case 11: return void(transform_area(draft, area, static_cast<Transform>(roll.below(4))));
    case 12: return move_edge(draft, roll.pick(kStraightDirections), roll.between(0, 2));
    default: return paint(draft, at, swatch.piece);
  }
}

TEST(DraftProperty, UndoAndRedoRetraceRandomEdits) {
  check_property(200, [](Dice& roll) {
    Board first = roll.one_in(2) ? blank_board() : random_board(roll, {9, 6});
    first.labels[{4, 4}] = "x";
    first.signs[{2, 3}] = "Mind the gap";
    first.zones.push_back({"hall", {{1, 1}, {4, 3}}});
    const std::string bytes = write_board(first);
    Draft draft(first);
    std::vector<Board> history{first};
    for (int steps = 0; steps < 30; ++steps) {
      if (roll.one_in(5) && draft.undo()) history.pop_back();
      const std::uint64_t before = draft.revision();
      for (int edits = roll.between(1, 3); edits > 0; --edits) make_random_edit(draft, roll);
      draft.end_step();
      if (draft.revision() != before) history.push_back(draft.board());
    }
    for (auto board = history.rbegin(); board != history.rend(); ++board) {
      ASSERT_TRUE(draft.board() == *board);
      ASSERT_EQ(draft.undo(), board + 1 != history.rend());
    }
    ASSERT_FALSE(draft.modified());
    ASSERT_EQ(write_board(draft.board()), bytes);
    for (std::size_t step = 1; step < history.size(); ++step)
      ASSERT_TRUE(draft.redo() && draft.board() == history[step]);
  });
}

}  // namespace
}  // namespace grotto::testing

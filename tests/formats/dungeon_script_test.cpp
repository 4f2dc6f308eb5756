#include "formats/reading.hpp"

namespace grotto::testing {
namespace {

using DungeonScript = LevelFiles;

constexpr const char* kScript = "4\n2\n1,2\n2,1,W\n2,3,k\n1,4,E";

TEST_F(DungeonScript, CountsRowsFromTheBottom) {
  const Board board = load_board("a.txt", kScript);
  EXPECT_THAT(glyph_rows(board), ElementsAre("X   ", " J +"));
  EXPECT_EQ(board.count(Tile::OpenExit), 1);
  EXPECT_EQ(board.labels, (std::map<Point, std::string>{{{2, 0}, "k"}}));
  EXPECT_THAT(board.settings.assignments(), ElementsAre("diagonals=false", "arrows=0", "teleports=0"));
}

TEST_F(DungeonScript, AcceptsBlankLinesAndSpaces) {
  EXPECT_EQ(load_board("a.txt", "\n 4\r\n2 \n\n1, 2\n2 ,1, W\n2,3,k\n\n1,4,E \n\n"),
            load_board("b.txt", kScript));
  EXPECT_THAT(warnings.lines(), IsEmpty());
}

TEST_F(DungeonScript, ComesBackThroughABoardAsItWasWritten) {
  save("b.txt", Game::of(through("a.board", load_board("a.txt", kScript))));
  EXPECT_EQ(scratch.read("b.txt"), kScript);
  EXPECT_THAT(warnings.lines(), IsEmpty());
}

TEST_F(DungeonScript, WarnsOfTwoThingsInOneCell) {
  EXPECT_THAT(glyph_rows(load_board("a.txt", "2\n1\n1,1\n1,1,W\n1,2,W\n1,2,E")), ElementsAre("J+"));
  EXPECT_THAT(warnings.lines(), ElementsAre(names(":4:1:", "on the start"), names(":6:1:", "same cell")));
}

TEST_F(DungeonScript, ErrorsNameTheirPlaceAndCause) {
  EXPECT_THAT(refusal("a.txt", "4\n2\n1,5"), names("a.txt:3:3:", "x = 5 is off the board"));
  EXPECT_THAT(refusal("a.txt", "4\n2\n1,1\n3,1,W"), names("a.txt:4:1:", "y = 3 is off the board"));
  EXPECT_THAT(refusal("a.txt", "4\n2\n1,1\n2,1"), names("a.txt:4:4:", "one letter"));
  EXPECT_THAT(refusal("a.txt", "4\n2\n1,1,W"), names("a.txt:3:5:", "only the start"));
  EXPECT_THAT(refusal("a.txt", "4\n2\n"), names("a.txt:3:1:", "the start"));
  EXPECT_THAT(refusal("a.txt", "4\n0\n"), names("a.txt:2:1:", "the height"));
  EXPECT_THAT(refusal("a.txt", "999999999\n999999999\n1,1"), names("a.txt:1:1:", "1024 by 1024"));
}

TEST_F(DungeonScript, ExportRefusesWhatDoesNotFit) {
  const auto refusal_of = [&](std::string_view text) {
    return error_of([&] { save("a.txt", Game::of(parsed_board(text))); });
  };
  EXPECT_THAT(refusal_of("J $+"), HasSubstr("diamond at row 1, column 3"));
  EXPECT_THAT(refusal_of("JJ"), HasSubstr("has 2"));
  EXPECT_THAT(refusal_of("J X\n[[label]]\nrow = 1\ncolumn = 2\ntext = 'W'"),
              HasSubstr("label 'W' at row 1, column 2"));
  EXPECT_FALSE(is_file(scratch.path() / "a.txt"));
}

TEST_F(DungeonScript, ExportSaysWhatItDrops) {
  save("a.txt", Game::of(parsed_board("JX+\n[board]\nname = 'x'")));
  EXPECT_THAT(warnings.lines(), ElementsAre(HasSubstr("no settings"), HasSubstr("no credits")));
}

}  // namespace
}  // namespace grotto::testing

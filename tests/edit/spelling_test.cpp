#include "model/spelling.hpp"

#include "formats/catalog/catalog_file.hpp"
#include "support/puzzles.hpp"

namespace grotto::testing {
namespace {

Stack stack_with(const Board& board, const std::vector<std::string>& names) {
  Stack stack;
  for (const std::string& name : names) stack.cover_with(stack_named(*board.catalog, name).value());
  return stack;
}

TEST(Spelling, AStackGetsItsGlyphOnlyWhenItIsWritten) {
  Board board = toy_board({"JPx-"}, kPush);
  const GlyphNames legend = board.legend;
  board.grid[{2, 0}] = piece_for(board, stack_with(board, {"moss", "cask"}));
  piece_for(board, stack_with(board, {"moss", "crate"}));
  EXPECT_EQ(board.legend, legend);
  EXPECT_EQ(ground_of(Scene(board)), Rows{" xy "});

  const Board written = board_in(write_board(board), {});
  EXPECT_EQ(glyph_rows(written), Rows{"JP@-"});
  EXPECT_EQ(written.legend, (GlyphNames{{'@', {"moss", "cask"}}, {'P', {"goal", "crate"}}}));
  EXPECT_EQ(written, board);
  EXPECT_EQ(grid_digest(written), grid_digest(board));
}

TEST(Spelling, ACellKeepsWhatItHoldsWhenItsGlyphOrItsCatalogChanges) {
  Board board = toy_board({"JP-"}, kPush);
  board.legend['P'] = {"cask"};
  take_stock_mechanic(board, "ice");
  EXPECT_EQ(in_words(*board.catalog, stack_of(board, board.grid[{1, 0}])), "crate on goal");
  EXPECT_EQ(glyph_rows(board), Rows{"J@-"});
}

TEST(Spelling, ABoardHoldsMoreStacksThanThereAreGlyphs) {
  Board board = toy_board({"J" + std::string(80, ' ') + "-"}, kPush);
  Point at;
  for (const char* ground : {"goal", "moss"}) {
    for (const char* mark : {"mist", "floor"}) {
      for (const TileInfo& row : std::span(kTiles).subspan(to_index(Tile::Diamond), 20)) {
        ++at.x;
        board.grid[at] = piece_for(board, stack_with(board, {ground, mark, std::string(row.name)}));
      }
    }
  }
  EXPECT_EQ(ground_of(Scene(board)), Rows{" " + std::string(40, 'x') + std::string(40, 'y') + " "});
  EXPECT_THROW(write_board(board), InputError);
}

}  // namespace
}  // namespace grotto::testing

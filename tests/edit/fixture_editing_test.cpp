#include <gmock/gmock.h>

#include "edit/tools/tools.hpp"
#include "edit/verdicts/problems.hpp"
#include "formats/native/board_file.hpp"

namespace grotto {
namespace {

Board board_with_fixtures() {
  Warnings warnings;
  return read_board(R"(XXXXXXXX
XJ$ r  -
XXXXXXXX

[[zone]]
name = "porch"
row = 2
column = 6
width = 2

[[door]]
row = 2
column = 8
name = "out"
near = "porch"

[[creature]]
name = "rat"
glyph = "r"
phase = [{ opens = "out" }]
)",
                    "fixtures.board", warnings);
}

TEST(FixtureEditing, ALockGoesWithItsDoorAndComesBackWithIt) {
  Draft draft(board_with_fixtures());
  paint(draft, {7, 1}, {Tile::Wall});
  EXPECT_TRUE(draft.board().locks.empty());
  EXPECT_THAT(list_problems(draft.board()),
              ::testing::ElementsAre(::testing::StartsWith("'rat' can appear")));
  ASSERT_TRUE(draft.undo());
  EXPECT_TRUE(draft.board() == board_with_fixtures());
}

TEST(FixtureEditing, AResizeCarriesLocksAndCutsZones) {
  Draft draft(board_with_fixtures());
  resize(draft, {6, 3});
  EXPECT_TRUE(draft.board().locks.contains({5, 1}));
  EXPECT_EQ(draft.board().zones.at(0).area.size.width, 1);
  EXPECT_THAT(
      [&] {
        resize(draft, {5, 3});
      },
      ::testing::ThrowsMessage<InputError>(::testing::HasSubstr("porch")));
  EXPECT_EQ(draft.board().grid.width(), 6);
}

}  // namespace
}  // namespace grotto

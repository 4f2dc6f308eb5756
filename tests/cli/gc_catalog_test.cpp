#include "cli/command_test.hpp"

namespace grotto::testing {
namespace {

using ::testing::ContainsRegex;

std::string cellar() { return source_path("tests/formats/samples/catalog-1.board").string(); }

TEST_F(Command, ShowListsWhatABoardPlaces) {
  const std::string out = run("gc show " + cellar()).out;
  for (const char* line :
       {"Legend: A anvil, K rat_king", "R rat", "Zone den at row 6, column 9: 3 by 1",
        "Sign at row 2, column 2: Mind the rats.", "Lock vault at row 5, column 7", "iron key x1"}) {
    EXPECT_THAT(out, HasSubstr(line));
  }
}

TEST_F(Command, ShowTablesEquipmentAndAchievements) {
  const std::string items = run("gc show --items " + cellar()).out;
  EXPECT_THAT(items, ContainsRegex("^slot +item +health +attack +armour"));
  EXPECT_THAT(items, ContainsRegex("helmet +cap +\\+1 +\\+2 +\\+3"));
  EXPECT_THAT(items, ContainsRegex("upgrade +\\. +\\. +\\+1 .*3 gold"));
  EXPECT_THAT(items, ContainsRegex("combine +\\. +\\. +\\. +\\+1 .*2 copies"));
  EXPECT_EQ(run("gc show --achievements " + cellar()).out,
            "creature  kills  attack\nrat       3      +1\n(all)            +1\n");
  EXPECT_EQ(run("gc show --items easy.board").out, "This level has no equipment.\n");
}

TEST_F(Command, ShowMarksBordersWithoutColour) {
  scratch.write("den.board", R"(J  r   i     D-
[[creature]]
name = 'rat'
glyph = 'r'
range = 1
[[creature]]
name = 'imp'
glyph = 'i'
movement = 'roam'
radius = 1
[[zone]]
name = 'den'
row = 1
column = 11
width = 2
)");
  EXPECT_THAT(run("gc show --show-borders den.board").out, StartsWith(R"(J \r\ 'i' "" [[)"));
}

TEST_F(Command, ComposingMergesCatalogsAndEmbedsTheirFiles) {
  scratch.write("beasts.toml", "[[creature]]\nname = 'rat'\nglyph = 'r'\nspeed = 0\n");
  scratch.write("a.board", "rJ+\n[board]\ncatalog = 'beasts.toml'\n");
  scratch.write("b.board", "Jk+\n[[item]]\nname = 'key'\nglyph = 'k'\n");
  run("gc both.game a.board b.board && rm beasts.toml");
  EXPECT_EQ(json("gp both.game --moves 666 --json")["status"], "won");
}

}  // namespace
}  // namespace grotto::testing

#include "formats/native/board_rewrite.hpp"

#include "formats/native/game_file.hpp"
#include "formats/reading.hpp"
#include "support/property.hpp"

namespace grotto::testing {
namespace {

constexpr const char* kAnnotated = R"(XJ$ubb-

[board]   # heading
name   = 'Den' # working title
mood = "dark"

[rules]
# not too many
"arrows"=3   # was 5
frameRate = 0.50

[[piece]] # the far one
row = 1
column = 6
facing = 'left'

[notes]
text = """
[rules]
arrows = 9
"""
)";

Board quietly_read(std::string_view text) {
  Warnings warnings;
  return read_board(text, "a.board", warnings);
}

const Proof kShortProof{"66", Seed{4}, {100, 2, 1}, {}};

TEST(Rewrite, AnUnchangedBoardGivesTheSameText) {
  EXPECT_EQ(rewrite_board(kAnnotated, quietly_read(kAnnotated)), kAnnotated);
}

TEST(Rewrite, ChangesOnlyTheValuesThatDiffer) {
  Board board = quietly_read(kAnnotated);
  board.settings.parse("arrows", "4");
  board.credits.name = "Lair";
  board.grid[{5, 0}].facing = Direction::Down;
  EXPECT_EQ(rewrite_board(kAnnotated, board),
            replaced(replaced(replaced(kAnnotated, "=3", "=4"), "'Den'", "\"Lair\""), "'left'", "\"down\""));
}

TEST(Rewrite, AddsAndRemovesKeysAndKeepsTheirComments) {
  Board board = quietly_read(kAnnotated);
  board.settings.erase(&Settings::arrows);
  board.settings.parse("health", "5");
  EXPECT_EQ(rewrite_board(kAnnotated, board),
            replaced(replaced(kAnnotated, "\"arrows\"=3   ", ""), "0.50\n", "0.50\nhealth = 5\n"));
}

TEST(Rewrite, CommentsInsideAListStay) {
  const auto with = [](std::string_view mechanics) {
    const std::string text = "J-\n\n[board]\nname = 'a'\nmechanics = [\n  'ice' # slippery\n  # 'pads',\n]\n";
    return rewrite_board(text, quietly_read("J-\n\n[board]\nname = 'a'\n" + std::string(mechanics)));
  };
  EXPECT_THAT(with("mechanics = ['ice', 'crates']"),
              HasSubstr("[\n  'ice', # slippery\n  # 'pads',\n  \"crates\",\n]\n"));
  EXPECT_THAT(with("mechanics = ['crates']"), HasSubstr("# slippery\n# 'pads',\nmechanics = [\"crates\"]\n"));
  EXPECT_THAT(with(""), HasSubstr("name = 'a'\n# slippery\n# 'pads',\n"));
}

TEST(Rewrite, AnAuthorsOwnKeysStayWithAPieceThatIsTurnedUpOrMoved) {
  const std::string text = "Jg $-\n\n[[piece]]\nrow = 1\ncolumn = 2\nfacing = 'left'\nnote = 'keep'\n";
  Board board = quietly_read(text);
  board.grid[{1, 0}].facing = Direction::Up;
  EXPECT_EQ(rewrite_board(text, board), replaced(text, "facing = 'left'\n", ""));
  board = quietly_read(text);
  std::swap(board.grid[{1, 0}], board.grid[{2, 0}]);
  EXPECT_EQ(rewrite_board(text, board), replaced(replaced(text, "Jg ", "J g"), "column = 2", "column = 3"));
}

TEST(Rewrite, DropsTheTableOfAPieceThatIsGone) {
  Board board = quietly_read(kAnnotated);
  board.grid[{5, 0}] = {Tile::Wall};
  const std::string text = rewrite_board(kAnnotated, board);
  EXPECT_THAT(text,
              AllOf(StartsWith("XJ$ubX-\n\n[board]"), Not(HasSubstr("piece")), HasSubstr("# the far one")));
  EXPECT_EQ(quietly_read(text), board);
}

TEST(Rewrite, ABoardBecomesBareAgainUnlessCommentsRemain) {
  EXPECT_EQ(rewrite_board("J\n\n[rules]\narrows = 1\n", parsed_board("J")), "J\n");
  EXPECT_EQ(rewrite_board("J\n\n[rules]\n# why\narrows = 1", parsed_board("J")), "J\n\n[board]\n# why\n");
}

TEST(Rewrite, AnyBoardBecomesAnyOtherWithItsCommentsKept) {
  check_property(500, [](Dice& roll) {
    const Board before = any_board(roll);
    Board after = any_board(roll);
    if (roll.one_in(3)) {
      after.grid = before.grid;
      after.labels = before.labels;
    }
    const std::string old_text = replaced(write_board(before), "]\n", "] # mine\n");
    const std::string text = rewrite_board(old_text, after);
    EXPECT_EQ(parsed_board(text), after) << old_text << "became\n" << text;
    const auto comments = [](const std::string& all) {
      return all.size() - replaced(all, "# mine", "").size();
    };
    EXPECT_EQ(comments(text), comments(old_text));
  });
}

TEST(WithProof, AddsToABoardAndTouchesNothingElse) {
  const std::string text = with_proof(kAnnotated, kShortProof);
  EXPECT_THAT(text, StartsWith(kAnnotated));
  EXPECT_EQ(quietly_read(text).proof, kShortProof);
  EXPECT_EQ(parsed_board(with_proof("#J$-#", kShortProof)).proof, kShortProof);
}

TEST(WithProof, ReplacesAGamesProofHoweverItIsWritten) {
  const std::string stage = "[[stage]]\ngrid = '''\n#J#\n'''\n[stage.proof]\nmoves = '5'\n";
  for (const std::string& body : {stage, "proof = { moves = '1' }\n" + stage, "proof.moves = '1'\n" + stage,
                                  stage + "[proof]\nmoves = '1'\nsettings.arrows = 9\n",
                                  "[proof]\nmoves = '1'\n[proof.settings]\nhealth = 9\n" + stage}) {
    const std::string text = with_proof("# mine\nformat = 1\n" + body, kShortProof);
    Warnings warnings;
    EXPECT_EQ(read_game(text, "a.game", warnings).proof, kShortProof) << text;
    EXPECT_THAT(text, AllOf(StartsWith("# mine\n"), HasSubstr(stage)));
  }
}

TEST(WithProof, RefusesAListOfBoards) {
  EXPECT_THAT(error_of([] { with_proof("#\n./boards/a.board\n", kShortProof, "old.game"); }),
              names("old.game", "gc convert"));
}

}  // namespace
}  // namespace grotto::testing

#include "edit/draft/draft.hpp"
#include "formats/native/board_rewrite.hpp"
#include "formats/native/game_file.hpp"
#include "formats/reading.hpp"
#include "support/property.hpp"

namespace grotto::testing {
namespace {

constexpr const char* kRuledGame = R"(format = 1

[rules]
arrows = 7  # plenty

[[stage]]
grid = """
XXXXX  
XJu$-
XXXXX"""
board.name = "One"
rules = { health = 5 }

[[creature]]
name = "bat"
glyph = "V"

[[stage]]
grid = "J $-"
[stage.board]
name = "Two"
)";

Draft ruled_draft() { return {LevelKind::Game, kRuledGame, "a.game"}; }

TEST(GameRewrite, PaintingACellChangesOneCharacter) {
  Draft draft = ruled_draft();
  Board board = draft.stages()[0];
  board.grid[{0, 0}] = {Tile::Border};
  draft.become(board);
  board = draft.stages()[1];
  board.grid[{1, 0}] = {Tile::Dirt};
  draft.select(1);
  draft.become(board);
  EXPECT_EQ(draft.text(), replaced(replaced(kRuledGame, "XXXXX  ", "#XXXX  "), "J $-", "J.$-"));
}

TEST(GameRewrite, ATableInBracesIsUnfoldedOnlyToBeChanged) {
  Draft draft = ruled_draft();
  Board board = draft.stages()[0];
  board.settings.parse("health", "6");
  draft.become(board);
  EXPECT_EQ(draft.text(), replaced(kRuledGame, "rules = { health = 5 }\n", "\n[stage.rules]\nhealth = 6\n"));
}

TEST(GameRewrite, AnAddedStageTakesTheGamesRulesAndBringsItsCatalog) {
  Draft draft = ruled_draft();
  Warnings warnings;
  draft.insert(2, {read_board("J$-\n[[item]]\nname = 'key'\n", "key.board", warnings)});
  EXPECT_EQ(draft.stages()[2].settings.resolve().arrows, 7);
  EXPECT_EQ(draft.text(),
            std::string(kRuledGame) + "\n[[stage]]\ngrid = '''\nJ$-\n'''\n\n[[item]]\nname = \"key\"\n");
}

TEST(GameRewrite, AnyStageBecomesAnyOtherInPlace) {
  check_property(100, [](Dice& roll) {
    Game game;
    game.boards = {any_board(roll), any_board(roll)};
    Warnings ignored;
    Draft draft(LevelKind::Game, "# mine\n" + write_game(game), "a.game");
    draft.become(any_board(roll));
    if (roll.one_in(2)) draft.swap_stages(0, 1);
    EXPECT_THAT(draft.text(), AllOf(StartsWith("# mine\n"), Not(HasSubstr("\n\n\n"))));
    EXPECT_TRUE(read_game(draft.text(), "a.game", ignored) == draft.game());
  });
}

TEST(GameRewrite, AProofInPartsReadsBackFromAFreshOrARewrittenText) {
  Game game = ruled_draft().game();
  game.proof = Proof{"6t6\n666", Seed{0}, {5, 7, 1}, {}};
  for (const std::string& text : {write_game(game), with_proof(kRuledGame, game.proof)}) {
    Warnings warnings;
    EXPECT_THAT(text, AllOf(HasSubstr("proof_moves = \"666\"\n"), HasSubstr("[proof]\nmoves = \"\"\n")));
    EXPECT_TRUE(read_game(text, "a.game", warnings) == game);
    EXPECT_THAT(warnings.lines(), IsEmpty());
  }
}

TEST(BoardRewrite, KeepsTheSpaceRoundTheGrid) {
  const std::string text = "\n\nXXXX \t\nXJ\u00A0-\nXX\n\n\n[rules]\narrows = 1\n\n\n";
  Warnings ignored;
  Board board = read_board(text, "a.board", ignored);
  board.grid[{0, 0}] = board.grid[{0, 1}] = {Tile::Dirt};
  EXPECT_EQ(rewrite_board(text, board), replaced(replaced(text, "XXXX", ".XXX"), "XJ", ".J"));
}

}  // namespace
}  // namespace grotto::testing

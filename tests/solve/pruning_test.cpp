#include <gmock/gmock.h>
#include "formats/catalog/catalog_file.hpp"
#include "formats/native/board_file.hpp"
#include "solve/bounds/impossibility.hpp"
#include "solve/par.hpp"
#include "solve/search/few_pieces.hpp"
#include "solve/solve.hpp"
#include "support/invariants.hpp"
#include "support/plain_search.hpp"
#include "support/puzzles.hpp"
#include "support/random_board.hpp"

namespace grotto::testing {
namespace {

// Whatever a search leaves out, it must come to what plain search does. Returns that.
std::optional<int> expect_true_par(const Board& board, std::size_t most = 1500) {
  SCOPED_TRACE(write_board(board));
  const Stage stage(board);
  const BoardState start = stage.begin(Kit::starting(stage.settings));
  const std::optional<int> par = plain_par(stage, start, most);
  if (!par) return par;
  SearchBudget budget(SearchBudget::kUnlimited);
  // With no step to spare, every bound is at its tightest.
  const ShorterWin<Action> found =
      find_shorter_win({stage, start}, *par > 0 ? to_index(*par) + 1 : 60, 1'000'000, budget);
  EXPECT_TRUE(found.is_settled());
  EXPECT_EQ(std::ssize(found.moves), *par);
  if (*par > 0) EXPECT_FALSE(prove_impossible(stage, start));
  return par;
}

Rows scattered(Dice& roll, Size size, std::string_view filling, std::string_view pieces) {
  Rows rows(to_index(size.height), std::string(to_index(size.width), ' '));
  for (std::string& row : rows) {
    for (char& glyph : row) glyph = roll.pick(filling);
  }
  for (const char glyph : pieces)
    rows[to_index(roll.below(size.height))][to_index(roll.below(size.width))] = glyph;
  return rows;
}

TEST(Pruning, KeepsTheTrueParOfBoardsOfEveryPiece) {
  int won = 0;
  check_property(400, [&](Dice& roll) {
    Board board = random_board(roll, {roll.between(3, 6), 3});
    const Point exit{roll.below(board.grid.width()), 2};
    if (board.grid[exit].tile != Tile::Hero) board.grid[exit] = {Tile::ClosedExit};
    won += expect_true_par(board, 400).value_or(0) > 0 ? 1 : 0;
  });
  EXPECT_GT(won, 40);
}

TEST(Pruning, KeepsTheTrueParWhateverMovesThePieces) {
  constexpr std::array kRules{
      "[ > hero | crate ] -> [ > hero | > crate ]",
      "[ < hero | crate ] -> [ < hero | < crate ]",
      "[ > crate | crate ] -> [ > crate | > crate ]",
      "[ > hero | cask ] -> [ > hero | > cask ]\n[ > cask | crate ] -> [ > cask | > crate ]",
      "[ > hero | ... | crate ] -> [ > hero | ... | > crate ]",
      "[ moving hero ] [ crate moss ] -> [ moving hero ] [ moving crate moss ]",
      "[ stationary crate moss ] -> [ right crate moss ] again",
      "[ > hero | crate ] -> [ crate | hero ]",
      "[ ^ hero | crate ] -> [ ^ hero | v crate ]",
      "late [ crate moss ] -> [ moss ]",
      "[ > hero | wall ] -> [ > hero | ]",
      "late [ hero moss ] -> [ hero goal ]",
      "[ > hero | cask ] -> [ > hero | crate ]",
      "[ > hero moss ] -> [ < hero moss ]"};
  int won = 0;
  int lost = 0;
  check_property(700, [&](Dice& roll) {
    const std::string rules =
        fmt::format("{}\n{}", kRules[roll.one_in(4) ? 1 : 0], roll.one_in(4) ? "" : roll.pick(kRules));
    const Rows rows = scattered(roll, {roll.between(4, 5), roll.between(2, 3)}, "        Xy",
                                roll.pick(std::array{"BxJ", "BBxxJ", "CBxJ", "BBxJ", "BPx-J"}));
    const std::string win =
        fmt::format("win = ['{}']",
                    roll.pick(std::array{"all goal on crate", "all crate on goal", "some crate on goal"}));
    const std::optional<int> par = expect_true_par(toy_board(rows, rules, win, {"preset=puzzle"}), 600);
    won += par.value_or(0) > 2 ? 1 : 0;
    lost += par == 0 ? 1 : 0;
  });
  EXPECT_GT(won, 40);
  EXPECT_GT(lost, 140);
}

TEST(Pruning, KeepsTheTrueParOfPiecesThatThePlainRulesMove) {
  int won = 0;
  check_property(400, [&](Dice& roll) {
    const std::string text = fmt::format(
        "{}\n[[mechanic]]\nname = 'm'\nwin = ['all goal on ball']\n[[tile]]\nname = 'ball'\nglyph = "
        "'B'\ntraits = ['pushable'{}]\n"
        "[[tile]]\nname = 'goal'\nglyph = 'x'\nlayer = 'ground'\n",
        fmt::join(scattered(roll, {5, 3}, "      X.", roll.one_in(2) ? "BxJ" : "OBBxxJ"), "#\n"),
        roll.one_in(2) ? ", 'falls', 'round'" : "");
    const Assignments settings{"preset=puzzle", fmt::format("gravity={}", roll.one_in(2)),
                               fmt::format("maxPushRocks={}", roll.between(1, 2))};
    won += expect_true_par(board_in(text, settings), 400).value_or(0) > 1 ? 1 : 0;
  });
  EXPECT_GT(won, 20);
}

TEST(Pruning, BlamesAFewPiecesOnlyWhereThereIsNoWin) {
  int blamed = 0;
  check_property(400, [&](Dice& roll) {
    const Stage stage(
        board_from(scattered(roll, {5, 3}, "   OOX", "$-J"),
                   {"preset=puzzle", "maxPushRocks=1", fmt::format("minRockPushTurns={}", roll.below(2))}));
    const BoardState start = stage.begin(Kit::starting(stage.settings));
    SearchBudget budget(SearchBudget::kUnlimited);
    if (!blame_a_few_pieces({stage, start}, budget)) return;
    ++blamed;
    EXPECT_EQ(plain_par(stage, start).value_or(0), 0) << write_board(*stage.board);
  });
  EXPECT_GT(blamed, 20);
}

TEST(PackedState, PlaysOnAsTheStateThatItWas) {
  check_property(300, [](Dice& roll) {
    Board board = random_board(roll, {7, 5});
    if (roll.one_in(2)) take_stock_mechanic(board, "ice");
    Scene scene(board);
    const BoardState origin = scene.state;
    BoardState unpacked;
    for (int count = 0; count < 15 && scene.state.outcome == Outcome::Playing; ++count) {
      PackedState(scene.state, origin).unpack(origin, unpacked);
      const Action action = random_action(roll);
      step(scene.stage, scene.state, action, scene.work);
      step(scene.stage, unpacked, action, scene.work);
      ASSERT_EQ(checksum(unpacked), checksum(scene.state));
      ASSERT_NO_FATAL_FAILURE(check_invariants(scene.stage, unpacked));
    }
  });
}

TEST(Pruning, NamesACrateThatIsStuck) {
  const Scene scene = stock({"XXXXXXX", "X BB xX", "XJ   xX", "XXXXXXX"}, "'crates'");
  const Verdict verdict = prove_impossible(scene.stage, scene.state).value();
  EXPECT_THAT(verdict.reason, ::testing::HasSubstr("the crate at row 2, column 3 cannot be brought"));
  EXPECT_EQ(verdict.marks.size(), 2U);
}

}  // namespace

}  // namespace grotto::testing

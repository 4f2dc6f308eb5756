#include <fmt/core.h>
#include <gtest/gtest.h>

#include "solve/solve.hpp"
#include "support/random_board.hpp"

namespace grotto::testing {
namespace {

// One number for all that the solver does on some boards: its verdicts, its moves and the positions that it
// counts. A change that only tidies must leave it alone. One that means to search otherwise gives the new
// number here.
TEST(Solver, HasItsSignature) {
  Digest signature;
  for (int seed = 0; seed < 60; ++seed) {
    Dice roll(Seed{seed});
    Board board = random_board(roll, {12, 8});
    if (board.grid[{11, 7}].tile != Tile::Hero) board.grid[{11, 7}] = {Tile::ClosedExit};
    const Stage stage(board);
    const BoardState start = stage.begin(Kit::starting(stage.settings));
    SearchBudget budget(8'000);
    const Verdict verdict = solve({stage, start}, budget);
    signature.add(verdict.answer).add(format_moves(verdict.moves)).add(budget.progress().positions);
  }
  EXPECT_EQ(fmt::format("{:016x}", signature.value()), "28ed2a430919a667");
}

}  // namespace
}  // namespace grotto::testing

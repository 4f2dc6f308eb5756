#include <gmock/gmock.h>
#include <deque>

#include <set>

#include "solve/solve.hpp"
#include "support/property.hpp"
#include "support/random_board.hpp"

namespace grotto::testing {
namespace {

// Tries every action of every position, with none of the solver's short cuts. Nothing if the board is too
// large.
std::optional<bool> plainly_winnable(const Stage& stage, const BoardState& start) {
  std::vector<Action> actions{{}};
  for (const Verb verb : {Verb::Walk, Verb::Fire, Verb::Teleport, Verb::Grab}) {
    for (const Direction direction : stage.directions()) actions.push_back({verb, direction});
  }
  std::deque<BoardState> open{start};
  std::set<std::uint64_t> seen;
  Workspace work;
  BoardState next;
  for (; !open.empty(); open.pop_front()) {
    if (seen.size() > 1500) return std::nullopt;
    for (const Action action : actions) {
      next = open.front();
      step(stage, next, action, work);
      if (next.outcome == Outcome::Exited) return true;
      if (next.outcome != Outcome::Playing) continue;
      // Without a clock or chance, only the monsters' rhythm depends on the step count.
      const bool steps_matter =
          stage.is_timed() || start.terrain.count(Tile::Amoeba) + start.terrain.count(Tile::Fire) > 0;
      if (!steps_matter) next.steps %= 3;
      if (seen.insert(checksum(next)).second) open.push_back(next);
    }
  }
  return false;
}

TEST(Solver, AgreesWithPlainExhaustiveSearchOnRandomBoards) {
  int beatable = 0;
  int impossible = 0;
  check_property(600, [&](Roll& roll) {
    const int width = roll.between(2, 5);
    Board board = random_board(roll, {width, roll.between(2, 4)});
    const Point exit{roll.below(width), board.grid.height() - 1};
    if (board.grid[exit].tile != Tile::Hero) board.grid[exit] = {Tile::ClosedExit};
    const Stage stage(board);
    const BoardState start = stage.begin(Kit::starting(stage.settings));

    Effort effort(20'000);
    const Verdict verdict = solve({stage, start}, effort);
    if (verdict.answer == Answer::Beatable) {
      ++beatable;
      ASSERT_EQ(moves_to_win({stage, start}, verdict.moves), verdict.moves.size());
      return;
    }
    const std::optional<bool> truth = plainly_winnable(stage, start);
    if (verdict.answer == Answer::Impossible) {
      impossible += truth.has_value() ? 1 : 0;
      ASSERT_FALSE(truth.value_or(false)) << verdict.reason << ::testing::PrintToString(glyph_rows(board));
    } else {
      ASSERT_FALSE(truth.has_value()) << ::testing::PrintToString(glyph_rows(board));
    }
  });
  EXPECT_GT(beatable, 50);
  EXPECT_GT(impossible, 50);
}

}  // namespace
}  // namespace grotto::testing

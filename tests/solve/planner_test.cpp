#include "solve/planner/planner.hpp"
#include <gmock/gmock.h>
#include "solve/search/macro_search.hpp"
#include "solve/solve.hpp"
#include "support/puzzles.hpp"

namespace grotto::testing {
namespace {

const Rows kStoreRoom{"XXXXXXXXXXXX", "X     X    X", "X B B   B  X", "X  B  X B  X", "X     X    X",
                      "XXXXXXX    X", "Xxxxxx     X", "XXXXXXX  J X", "XXXXXXXXXXXX"};

void expect_a_plan_that_wins(const Scene& scene) {
  const Problem problem{scene.stage, scene.state};
  SearchBudget budget(200'000);
  Planner planner(PieceModel::learn(problem, budget).value());
  ASSERT_EQ(planner.search(budget), SearchStatus::Won);
  EXPECT_GT(moves_to_win(problem, planner.plan()), 0U);
}

TEST(Planner, PacksARoomThatHasToBeFilledInOrder) { expect_a_plan_that_wins(stock(kStoreRoom, "'crates'")); }

TEST(Planner, LearnsPullingFromTheRules) {
  expect_a_plan_that_wins(toy({"           ", " B B  x x  ", "   XXX     ", " B J  x    ", "           "},
                              "[ < hero | crate ] -> [ < hero | < crate ]", "win = ['all goal on crate']",
                              {"preset=puzzle"}));
}

TEST(Planner, KeepsKindsApartAndMovesRocksOutOfTheWay) {
  expect_a_plan_that_wins(toy({"     X    ", " B C O  x ", "  J       ", "     X  y "},
                              std::string(kPush) + "[ > hero | cask ] -> [ > hero | > cask ]",
                              "win = ['all goal on crate', 'all cask on moss']",
                              {"preset=puzzle", "minRockPushTurns=1"}));
}

TEST(Planner, LeavesTheLootAndTheExitToTheOtherSearches) {
  Rows rows = kStoreRoom;
  rows[1][1] = '$';
  rows[1].back() = '-';
  const Scene scene = stock(rows, "'crates'");
  SearchBudget budget(300'000);
  const Verdict verdict = solve({scene.stage, scene.state}, budget);
  ASSERT_EQ(verdict.answer, Answer::Beatable);
  EXPECT_EQ(moves_to_win({scene.stage, scene.state}, verdict.moves), verdict.moves.size());
}

TEST(MacroSearch, CountsOnlyWhatChangesTheBoard) {
  const Scene scene =
      toy({"J         X   ", " B  B     C  -", "          X   ", "      y y X   "},
          std::string(kPush) +
              "late [ crate moss ] -> [ crate goal ]\nlate [ crate goal ] [ cask ] -> [ crate goal ] [ ]",
          {}, {"preset=puzzle"});
  const Problem problem{scene.stage, scene.state};
  ASSERT_TRUE(MacroSearch::suits(problem));
  MacroSearch search(problem);
  SearchBudget budget(400'000);
  ASSERT_EQ(search.search(budget), SearchStatus::Won);
  EXPECT_EQ(moves_to_win(problem, search.winning_moves()), search.winning_moves().size());
  const Scene restless({"J X g  -"});
  EXPECT_FALSE(MacroSearch::suits({restless.stage, restless.state}));
}

}  // namespace

}  // namespace grotto::testing

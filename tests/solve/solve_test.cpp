#include <gmock/gmock.h>

#include "solve/analysis/difficulty.hpp"
#include "solve/search/beam.hpp"
#include "solve/solve.hpp"
#include "support/scene.hpp"

namespace grotto::testing {
namespace {

using ::testing::HasSubstr;

Verdict verdict_on(const Scene& scene, std::int64_t positions = 2'000'000, int threads = 1) {
  SearchBudget budget(positions);
  const Problem problem{scene.stage, scene.state};
  Verdict verdict = solve(problem, budget, threads);
  if (verdict.answer == Answer::Beatable) {
    EXPECT_EQ(moves_to_win(problem, verdict.moves), verdict.moves.size());
  }
  return verdict;
}

Scene unarmed(const Rows& rows, Assignments settings = {}) {
  settings.insert(settings.begin(), {"arrows=0", "teleports=0"});
  return Scene(rows, settings);
}

void expect_impossible(const Scene& scene, const std::string& reason) {
  const Verdict verdict = verdict_on(scene);
  EXPECT_EQ(verdict.answer, Answer::Impossible);
  EXPECT_THAT(verdict.reason, HasSubstr(reason));
}

TEST(Solver, UsesArrowsTeleportsAndPickUps) {
  EXPECT_THAT(format_moves(verdict_on(unarmed({":Joo$ -"})).moves), HasSubstr("f6"));
  EXPECT_THAT(format_moves(verdict_on(unarmed({"*J$XXXX-"})).moves), HasSubstr("t6"));
}

TEST(Solver, LuresAMonsterOnToATrap) {
  EXPECT_EQ(verdict_on(unarmed({"J  o   s$-"})).answer, Answer::Beatable);
}

TEST(Solver, CrushesAButterflyForItsEggs) {
  const Scene scene =
      cave_scene({"J....O....", "..........", ".....b....", "..... ....", "..... ....", ".........-"},
                 {"requiredCount=6"});
  EXPECT_EQ(verdict_on(scene).answer, Answer::Beatable);
  EXPECT_EQ(verdict_on(scene, 2'000'000, 2).answer, Answer::Beatable);
}

TEST(Solver, FeedsAMagicWall) {
  const Scene scene = cave_scene({"J.O.", "....", "XXM.", "XX .", "XX..", "XX.-"}, {"requiredCount=1"});
  EXPECT_EQ(verdict_on(scene).answer, Answer::Beatable);
}

TEST(Solver, BlastsAWallWithABomb) {
  EXPECT_EQ(verdict_on(Scene({"J$  !X -"}, {"teleports=0"})).answer, Answer::Beatable);
}

TEST(Solver, NamesAWalledOffExitAndMarksIt) {
  const Verdict verdict = verdict_on(unarmed({"J$ X-"}));
  EXPECT_EQ(verdict.reason, "the exit at row 1, column 5 is walled off");
  EXPECT_EQ(verdict.marks, (std::vector<Point>{{4, 0}}));
  expect_impossible(Scene({"J$XXXXX-"}), "walled off");
}

TEST(Solver, GivesAReasonThatADesignerCanActOn) {
  expect_impossible(unarmed({"J$ "}), "there is no exit");
  expect_impossible(cave_scene({"J$$O-", "....."}), "needs 15 diamonds; at most 2 can exist");
  expect_impossible(unarmed({"$XJ-"}), "the one at row 1, column 1 is walled off");
  expect_impossible(unarmed({"J$o-"}), "behind traps");
  expect_impossible(unarmed({"J$    -"}, {"timeLimit=0.5"}), "at least 6 steps away, and the clock allows 5");
  expect_impossible(unarmed({"$    J-"}, {"timeLimit=0.5"}), "the clock runs out after 5 steps");
  expect_impossible(unarmed({"J$   s-"}), "no getting past the monster at row 1, column 6");
  expect_impossible(cave_scene({"J$O-"}, {"requiredCount=1"}), "the rock at row 1, column 3");
}

TEST(Solver, SaysUnknownWhenStoppedAndHowFarItGot) {
  const Scene scene =
      cave_scene({"J...O...O...", "....$.......", "..O.....b ..", "........  ..", "...........-"},
                 {"requiredCount=900"});
  const Verdict verdict = verdict_on(scene, 5'000);
  EXPECT_EQ(verdict.answer, Answer::Unknown);
  EXPECT_THAT(verdict.reason, HasSubstr("of 900"));

  int asked = 0;
  SearchBudget budget(SearchBudget::kUnlimited, [&](const Progress&) { return ++asked < 10; });
  EXPECT_EQ(solve({scene.stage, scene.state}, budget).answer, Answer::Unknown);
  EXPECT_EQ(asked, 10);
}

TEST(Solver, ShortensAWanderingWin) {
  const Scene scene = unarmed({"J $ -", "     "});
  SearchBudget budget(SearchBudget::kUnlimited);
  EXPECT_EQ(shorten({scene.stage, scene.state}, parse_moves("2585646666"), budget).size(), 3U + 1U);
}

TEST(Solver, ATrickRatesHarderThanAStroll) {
  const auto points = [](const Scene& scene) {
    SearchBudget time(SearchBudget::kUnlimited);
    return rate_difficulty({scene.stage, scene.state}, time).value().points;
  };
  EXPECT_EQ(points(unarmed({"J $ -"})), 1);
  EXPECT_GE(points(unarmed({"J  o   s$-"})), 2);
}

}  // namespace
}  // namespace grotto::testing

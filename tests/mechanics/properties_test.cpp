#include "formats/catalog/catalog_file.hpp"
#include "mechanics/plain_matcher.hpp"
#include "solve/solve.hpp"
#include "support/invariants.hpp"
#include "support/plain_search.hpp"
#include "support/puzzles.hpp"
#include "support/random_board.hpp"

namespace grotto::testing {
namespace {

TEST(FastMatcher, AgreesWithAPlainOneOnRandomRules) {
  int changed = 0;
  check_property(1000, [&](Dice& roll) {
    const std::vector<PlainRule> rules = random_rules(roll);
    const int width = roll.between(2, 5);
    const Rows rows = random_toy_rows(roll, {width, roll.between(1, 4)});
    SCOPED_TRACE(text_of(rules) + fmt::format("{}", fmt::join(rows, "|\n")));
    Scene scene = toy(rows, text_of(rules), kLoadGroup, {"preset=puzzle"});
    PlainBoard plain(rows);
    for (int count = 0; count < 6; ++count) {
      const std::size_t move = to_index(roll.below(5));
      if (!plain.step(rules, "udlr "[move])) return;
      scene.play(std::string(1, "82465"[move]));
      if (scene.state.outcome != Outcome::Playing) return;
      ASSERT_EQ(scene.rows(), plain.topmost()) << "step " << count + 1 << ", "
                                               << "udlr "[move];
      ASSERT_EQ(ground_of(scene), plain.layer_with('x'));
      ASSERT_EQ(marks_of(scene), plain.layer_with('m'));
      check_invariants(scene.stage, scene.state);
      changed += scene.work.rules.fired.empty() ? 0 : 1;
    }
  });
  EXPECT_GT(changed, 500);
}

// Random rules and commands that also speak of built-in pieces, on a board that has some.
Board mixed_board(Dice& roll, Size size, bool with_condition) {
  std::string rules = text_of(random_rules(roll));
  const char* built_in = roll.pick(std::array{"cask", "rock", "diamond", "monster", "bomb", "dirt", "trap"});
  for (std::size_t at = rules.find("cask"); at != std::string::npos; at = rules.find("cask", at + 1))
    rules.replace(at, 4, built_in);
  if (roll.one_in(2))
    rules.insert(rules.find('\n'), roll.pick(std::array{"cancel", "again", "hurt 30", "blast", "win"}));
  if (roll.one_in(2)) rules += kPush;
  if (roll.one_in(4)) rules += "[ > hero | object | no object ] -> [ | object | hero ]\n";
  Rows rows = random_toy_rows(roll, size);
  for (std::string& row : rows) {
    for (char& glyph : row)
      glyph = glyph != 'J' && roll.one_in(4) ? roll.pick(std::string_view("O$.s!o-X")) : glyph;
  }
  const std::string win =
      fmt::format("win = ['{}']", roll.pick(std::array{"all goal on crate", "no crate", "some hero on moss",
                                                       "no mist", "all crate on goal"}));
  return toy_board(rows, rules, std::string(kLoadGroup) + (with_condition ? win : ""),
                   {roll.pick(std::array{"preset=puzzle", "preset=puzzle", "preset=cave"}), "timeLimit=0",
                    fmt::format("requiredCount={}", roll.below(2))});
}

TEST(FastMatcher, SkipsNothingOnALargeQuietBoard) {
  check_property(40, [](Dice& roll) {
    const Stage stage(mixed_board(roll, {36, 30}, false));
    BoardState quick = stage.begin(Kit::starting(stage.settings));
    BoardState thorough = quick;
    Workspace work;
    for (int count = 0; count < 12 && work.rules.spent < 200'000; ++count) {
      const Action action = random_action(roll);
      step(stage, quick, action, work);
      thorough.terrain.layers().stop_journal();
      step(stage, thorough, action, work);
      ASSERT_EQ(checksum(quick), checksum(thorough));
    }
  });
}

TEST(RandomRules, KeepEveryInvariantAmongBuiltInPieces) {
  check_property(500, [](Dice& roll) {
    const Board board = mixed_board(roll, {6, 4}, true);
    SCOPED_TRACE(write_board(board));
    Scene scene(board, to_index(roll.between(1, 2)));
    for (int count = 0; count < 10 && scene.state.outcome == Outcome::Playing; ++count) {
      const std::array actions{random_action(roll), random_action(roll)};
      step(scene.stage, scene.state, actions, scene.work);
      ASSERT_NO_FATAL_FAILURE(check_invariants(scene.stage, scene.state));
    }
  });
}

TEST(RandomRules, AMechanicThatNeverMatchesChangesNothing) {
  check_property(300, [](Dice& roll) {
    Board board = random_board(roll, {7, 5});
    const std::size_t heroes = to_index(roll.between(1, 3));
    Scene without(board, heroes);
    take_stock_mechanic(board, roll.pick(std::array{"ice", "plates", "lasers"}));
    Scene with(board, heroes);
    for (int count = 0; count < 20; ++count) {
      const std::array actions{random_action(roll), random_action(roll), random_action(roll)};
      for (Scene* scene : {&with, &without})
        step(scene->stage, scene->state, std::span(actions).first(heroes), scene->work);
      ASSERT_EQ(with.rows(), without.rows());
      ASSERT_TRUE(static_cast<BoardCounters&>(with.state) == without.state);
    }
  });
}

TEST(RandomRules, TheSolverAgreesWithPlainExhaustiveSearch) {
  int beatable = 0;
  int impossible = 0;
  check_property(500, [&](Dice& roll) {
    const int width = roll.between(3, 4);
    const Board board = mixed_board(roll, {width, roll.between(1, 3)}, !roll.one_in(3));
    SCOPED_TRACE(write_board(board));
    const Stage stage(board);
    const BoardState start = stage.begin(Kit::starting(stage.settings));
    SearchBudget budget(10'000);
    const Verdict verdict = solve({stage, start}, budget);
    if (verdict.answer == Answer::Beatable) {
      ++beatable;
      ASSERT_EQ(moves_to_win({stage, start}, verdict.moves), verdict.moves.size());
    } else if (verdict.answer == Answer::Impossible) {
      ++impossible;
      ASSERT_EQ(plain_par(stage, start, 300).value_or(0), 0) << verdict.reason;
    }
  });
  EXPECT_GT(beatable, 50);
  EXPECT_GT(impossible, 50);
}

}  // namespace
}  // namespace grotto::testing

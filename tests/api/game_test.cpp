#include <gmock/gmock.h>

#include "game/game.hpp"

namespace grotto::testing {
namespace {

TEST(PublicInterface, LoadsStepsCopiesAndObserves) {
  game::Play play(game::Level::parse("XXXXX\r\nXJ$ -\r\nXXXXX\r\n", {"diamondPoints=7"}));
  play.step("6");
  game::Play copy = play;
  EXPECT_EQ(copy.step("66"), game::Status::Won);
  const game::Observation seen = play.observe();
  EXPECT_EQ(seen.status, game::Status::Playing);
  EXPECT_EQ(seen.score, 7);
  EXPECT_EQ(seen.grid[1], "X J +");
  copy = play;
  EXPECT_EQ(copy.observe().steps, 1);
}

TEST(PublicInterface, SolvesAnEndlessFloor) {
  game::Play play(game::Level::endless("word"));
  const game::Solution solution = play.solve([](std::int64_t) { return true; });
  ASSERT_EQ(solution.verdict, game::Verdict::Beatable);
  play.step(solution.moves);
  EXPECT_EQ(play.observe().stage, 2);
}

TEST(PublicInterface, BadInputIsItsOwnErrorAndChangesNothing) {
  EXPECT_THROW(game::Level::load("/no/such.board"), game::Error);
  EXPECT_THROW(game::Level::parse("XXX"), game::Error);
  EXPECT_THROW(game::Level::caves("1", {"rokcs=3"}), game::Error);
  game::Play play(game::Level::parse("J -"));
  EXPECT_THROW(play.step("6?"), game::Error);
  EXPECT_EQ(play.observe().steps, 0);
}

}  // namespace
}  // namespace grotto::testing

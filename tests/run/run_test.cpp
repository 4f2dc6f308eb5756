#include <gmock/gmock.h>

#include "run/random_walk.hpp"
#include "support/games.hpp"

namespace grotto::testing {
namespace {

TEST(History, UndoGoesBackThroughDeathAndAcrossStages) {
  auto run = played(campaign_of({two_rooms()[0], board_from({"Jo+"})}), "6666");
  ASSERT_EQ(run.state().status, Status::Dead);
  run.undo();
  EXPECT_EQ(glyph_rows(run.state().board), Rows{"Jo+"});
  run.undo();
  EXPECT_EQ(run.state().stage_index, 0);
  EXPECT_EQ(format_moves(run.moves()), "66");
  EXPECT_EQ(run.ranking(), Ranking::Assisted);
}

TEST(History, UndoAtTheStartDoesNothingAndCostsNothing) {
  auto run = played(campaign_of(two_rooms()), "");
  run.undo();
  EXPECT_EQ(run.state().steps, 0);
  EXPECT_EQ(run.ranking(), Ranking::Unassisted);
}

TEST(History, RestartingAStageIsFreeExceptOnLaterEndlessFloors) {
  auto run = played(campaign_of(two_rooms()), "666 62");
  run.restart_stage();
  EXPECT_EQ(run.state().steps, 3);
  EXPECT_EQ(run.ranking(), Ranking::Unassisted);

  const auto endless = endless_campaign(FloorKind::Dungeon, "1");
  auto deep = played(endless, endless->stage(0)->board.proof->moves + "5");
  deep.restart_stage();
  EXPECT_EQ(deep.state().stage_index, 1);
  EXPECT_EQ(deep.ranking(), Ranking::Assisted);
}

TEST(History, ALongRunRewindsToAnyStepWithFewSnapshots) {
  auto run = played(campaign_of({board_from({"J  X  ", "   Xg ", "   X  "})}), "");
  Roll roll(Seed{3}, Purpose::Bot, 0, 0);
  std::vector<std::uint64_t> checksums;
  for (int count = 0; count < 20'000; ++count) {
    checksums.push_back(checksum(run.state()));
    run.play({Verb::Walk, roll.pick(kDirections)});
  }
  EXPECT_LE(run.snapshot_count(), 64U);
  for (const int steps : {19'999, 19'968, 15'001, 15'000, 777, 31, 0}) {
    run.rewind_to(steps);
    EXPECT_EQ(checksum(run.state()), checksums[steps]) << steps;
  }
}

TEST(RandomWalk, StartsAgainAfterADeathAWinOrTwoHundredSteps) {
  const auto walk = [](const Rows& rows, int steps) {
    const auto campaign = campaign_of({board_from(rows)});
    return walk_at_random(*campaign, begin_run(*campaign), steps);
  };
  EXPECT_EQ(walk({"J "}, 400).runs, 2);
  EXPECT_EQ(walk({"J "}, 401).runs, 3);
  EXPECT_EQ(walk({"ooo", "oJo", "ooo"}, 50).deaths, 50);
  EXPECT_EQ(walk({"+++", "+J+", "+++"}, 50).wins, 50);
}

}  // namespace
}  // namespace grotto::testing

#include <gmock/gmock.h>

#include "campaign/checksum.hpp"
#include "run/random_walk.hpp"
#include "run/save.hpp"
#include "sim/glyph_rows.hpp"
#include "support/games.hpp"
#include "support/property.hpp"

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
  auto deep = played(endless, endless->stage(0)->board->proof->moves + "5");
  deep.restart_stage();
  EXPECT_EQ(deep.state().stage_index, 1);
  EXPECT_EQ(deep.ranking(), Ranking::Assisted);
}

grotto::Run continued(const grotto::Run& run) { return read_save(write_save(run), {"save"}); }

TEST(History, UndoTakesARestartBackForFreeAndRedoRepeatsIt) {
  auto run = played(campaign_of(two_rooms()), "666 62");
  const std::uint64_t before = checksum(run.state());
  run.restart_stage();
  run.restart_stage();
  run = continued(run);
  ASSERT_TRUE(run.undo());
  EXPECT_EQ(checksum(run.state()), before);
  ASSERT_TRUE(run.redo());
  EXPECT_EQ(run.state().steps, 3);
  EXPECT_FALSE(run.redo());
  EXPECT_EQ(run.ranking(), Ranking::Unassisted);
}

TEST(History, AnEarlierAttemptIsReachedOnlyByUndoingSteps) {
  auto run = played(campaign_of(two_rooms()), "66");
  run.restart_stage();
  play(run, "2").undo();
  run.undo();
  EXPECT_EQ(format_moves(run.moves()), "66");
  EXPECT_EQ(run.ranking(), Ranking::Assisted);
  EXPECT_FALSE(play(run, "4").redo());
}

TEST(History, AnEndlessRestartKeepsItsRankOnlyIfTakenStraightBack) {
  const auto endless = endless_campaign(FloorKind::Dungeon, "1");
  auto restarted = played(endless, endless->stage(0)->board->proof->moves + "5");
  restarted.restart_stage();

  auto straight = continued(restarted);
  straight.undo();
  EXPECT_EQ(straight.ranking(), Ranking::Unassisted);
  straight.redo();
  EXPECT_EQ(straight.ranking(), Ranking::Assisted);

  auto hinted = restarted;
  hinted.mark_assisted();
  hinted.undo();
  EXPECT_EQ(hinted.ranking(), Ranking::Assisted);

  play(restarted, "5").restart_stage();
  for (int undos = 0; undos < 3; ++undos) {
    restarted.undo();
    EXPECT_EQ(restarted.ranking(), Ranking::Assisted);
  }
}

TEST(History, UndoAndRedoWalkThroughEveryMomentAcrossSaves) {
  auto run = played(campaign_of({two_rooms()[0], board_from({"+J o ", "  $ -"}), two_rooms()[1]}), "");
  Dice roll(Seed{5});
  std::vector<std::uint64_t> moments{checksum(run.state())};
  std::size_t at = 0;
  for (int count = 0; count < 2000; ++count) {
    if (roll.one_in(40)) run = continued(run);
    if (roll.one_in(4)) {
      ASSERT_EQ(run.undo(), at > 0);
      at -= at > 0 ? 1 : 0;
    } else if (roll.one_in(3)) {
      ASSERT_EQ(run.redo(), at + 1 < moments.size());
      at = std::min(at + 1, moments.size() - 1);
    } else {
      const int steps = run.state().steps;
      roll.one_in(12) ? run.restart_stage() : run.play({Verb::Walk, roll.pick(kDirections)});
      if (run.state().steps == steps) continue;
      moments.resize(++at);
      moments.push_back(checksum(run.state()));
    }
    ASSERT_EQ(checksum(run.state()), moments[at]) << count;
  }
}

TEST(History, AFloorThatCannotBeMadeLeavesTheRunAsItWas) {
  Board startless = board_from({"J+"});
  startless.grid[Point{0, 0}] = startless.grid[Point{1, 0}] = {Tile::Floor};
  auto run = played(campaign_of({two_rooms()[0], startless}), "66");
  const std::uint64_t before = checksum(run.state());
  ASSERT_THROW(play(run, "6"), InputError);
  EXPECT_EQ(checksum(run.state()), before);
  EXPECT_EQ(format_moves(run.moves()), "66");
}

TEST(History, ALongRunRewindsToAnyStepWithFewSnapshots) {
  auto run = played(campaign_of({board_from({"J  X  ", "   Xg ", "   X  "})}), "");
  Dice roll(Seed{3});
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

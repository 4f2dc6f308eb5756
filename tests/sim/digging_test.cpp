#include <gtest/gtest.h>

#include "support/scene.hpp"

namespace grotto::testing {
namespace {

TEST(DiggingRules, TakingScoresAndLootCounts) {
  Scene scene = cave_scene({"J.$e"});
  EXPECT_EQ(scene.play("666").rows(), Rows({"   J"}));
  EXPECT_EQ(scene.state.score, 111);
  EXPECT_EQ(scene.state.collected, 2);
  EXPECT_EQ(
      cave_scene({"J.$e"}, {"dirtPoints=2", "diamondPoints=30", "eggPoints=400"}).play("666").state.score,
      432);
}

TEST(DiggingRules, GrabbingTakesWithoutMoving) {
  Scene scene = cave_scene({"#e#", "$JO", "#.#"});
  EXPECT_EQ(scene.play("g8g4g2g6").rows(), Rows({"# #", " JO", "# #"}));
  EXPECT_EQ(scene.state.score, 111);
}

TEST(DiggingRules, AGateStaysWhenTheHeroLeavesItEvenByPushing) {
  EXPECT_EQ(cave_scene({"JD "}).play("66").rows(), Rows({" DJ"}));
  EXPECT_EQ(cave_scene({"JDO "}).play("666").rows(), Rows({" DJO"}));
}

TEST(DiggingRules, OtherPiecesMerelyBlock) {
  for (const char piece : std::string("XMv%ag")) {
    Scene scene = cave_scene({std::string("J") + piece});
    EXPECT_EQ(scene.play("6").hero().at, scene.state.terrain.index_of({0, 0})) << piece;
  }
}

TEST(DiggingRules, SteppingAtFireBlowsItUp) {
  Scene scene = cave_scene({"XJ^XX"});
  EXPECT_EQ(scene.play("6").rows(), Rows({"X%%%X"}));
  EXPECT_EQ(scene.hero().killed_by.kind, HarmKind::Burn);
}

TEST(DiggingRules, AnExitBlownUpWhileClosedComesBack) {
  Scene scene = cave_scene({"$J ag-"}, {"requiredCount=1"});
  EXPECT_EQ(scene.wait(5).count(Tile::ClosedExit), 0);
  EXPECT_EQ(scene.play("4").rows(), Rows({"J    +"}));
}

TEST(PushingRules, OnePieceGivesWayAtTheSecondAttempt) {
  for (const std::string piece : {"O", "!", "l"}) {
    Scene scene = cave_scene({"J" + piece + " "});
    EXPECT_EQ(scene.play("6").rows(), Rows{"J" + piece + " "});
    EXPECT_EQ(scene.play("6").rows(), Rows{" J" + piece});
  }
}

TEST(PushingRules, LongerRowsTakeLonger) {
  Scene scene = cave_scene({" O!OJ"});
  EXPECT_EQ(scene.play("444").rows(), Rows({" O!OJ"}));
  EXPECT_EQ(scene.play("4").rows(), Rows({"O!OJ "}));
}

TEST(PushingRules, TheSettingsDecideTheEffort) {
  Scene slow = cave_scene({"JOO "}, {"minRockPushTurns=2", "pushTurnsPerRock=3"});
  EXPECT_EQ(slow.play("66666").rows(), Rows({"JOO "}));
  EXPECT_EQ(slow.play("6").rows(), Rows({" JOO"}));
  EXPECT_EQ(cave_scene({"JO "}, {"minRockPushTurns=0"}).play("6").rows(), Rows({" JO"}));
  EXPECT_EQ(cave_scene({"JOO "}, {"maxPushRocks=1"}).play("66666").rows(), Rows({"JOO "}));
}

TEST(PushingRules, NeedsAnEmptyCellPastTheRow) {
  EXPECT_EQ(cave_scene({"JO. "}).play("6666").rows(), Rows({"JO. "}));
}

TEST(PushingRules, EffortIsRememberedUntilAnotherDirectionIsPushed) {
  EXPECT_EQ(cave_scene({" JO "}).play("65466").rows(), Rows({"  JO"}));
  EXPECT_EQ(cave_scene({" OJO "}).play("646").rows(), Rows({" OJO "}));
}

TEST(PushingRules, PiecesAboveCanPinARow) {
  const Rows pinned{"##O#", "JOO "};
  EXPECT_EQ(cave_scene(pinned).play("666").rows(), Rows({"##O#", " JOO"}));
  EXPECT_EQ(cave_scene(pinned, {"canPushWithRocksAbove=false"}).play("666").rows(), pinned);
  EXPECT_EQ(cave_scene({"#O#", "JO "}, {"canPushWithRocksAbove=false"}).play("66").rows(),
            Rows({"#O#", " JO"}));
}

TEST(PushingRules, UpwardsOnlyWithoutGravityAndNeverDiagonally) {
  EXPECT_EQ(cave_scene({" ", "O", "J"}).play("888").rows(), Rows({" ", "O", "J"}));
  EXPECT_EQ(Scene({" ", "O", "J"}).play("88").rows(), Rows({"O", "J", " "}));
  EXPECT_EQ(cave_scene({"J", "l", " "}).play("22").rows(), Rows({" ", "J", "l"}));
  EXPECT_EQ(Scene({"J  ", " O ", "   "}).play("333").rows(), Rows({"J  ", " O ", "   "}));
}

TEST(TimeRules, TheLastStepCanWinAndTheNextBlowsUp) {
  const Assignments three_steps{"timeLimit=0.25"};
  EXPECT_EQ(cave_scene({"J+"}, three_steps).play("556").state.outcome, Outcome::Exited);
  Scene late = cave_scene({"J+"}, three_steps);
  EXPECT_EQ(late.play("5556").rows(), Rows({"%%"}));
  EXPECT_EQ(late.hero().killed_by.kind, HarmKind::Time);
}

TEST(TimeRules, TheClockCountsWholeSecondsOfFrames) {
  EXPECT_EQ(cave_scene({"J"}).stage.last_step, 15000);
  EXPECT_EQ(cave_scene({"J"}).stage.seconds_left(1), 1499);
  EXPECT_EQ(cave_scene({"J"}, {"timeLimit=10", "frameRate=0.5"}).stage.seconds_left(4), 8);
  EXPECT_FALSE(Scene({"J"}).stage.is_timed());
}

}  // namespace
}  // namespace grotto::testing

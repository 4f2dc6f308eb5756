#include <gtest/gtest.h>

#include "support/scene.hpp"

namespace grotto::testing {
namespace {

// Where the creature at 1,1 is after a step, and which way it faces.
std::pair<Point, Direction> after_a_turn(const Rows& rows, Direction facing = Direction::Up) {
  Board board = board_from(rows, {"preset=cave"});
  board.grid[{1, 1}].facing = facing;
  Scene scene(board);
  scene.wait(1);
  Point found;
  for_each_point(board.grid.size(), [&](Point p) {
    if (has(scene.at(p).top, Trait::Enemy)) found = p;
  });
  return {found, scene.at(found).facing()};
}

TEST(EnemyRules, AGuardianTriesRightThenStraightThenTurnsLeft) {
  EXPECT_EQ(after_a_turn({"# #J", " g #"}), std::pair(Point{2, 1}, Direction::Right));
  EXPECT_EQ(after_a_turn({"# #J", " g##"}), std::pair(Point{1, 0}, Direction::Up));
  EXPECT_EQ(after_a_turn({"###J", " g##"}), std::pair(Point{1, 1}, Direction::Left));
}

TEST(EnemyRules, AButterflyTriesLeftThenStraightThenTurnsRight) {
  EXPECT_EQ(after_a_turn({"# #J", " b #"}), std::pair(Point{0, 1}, Direction::Left));
  EXPECT_EQ(after_a_turn({"# #J", "#b #"}), std::pair(Point{1, 0}, Direction::Up));
  EXPECT_EQ(after_a_turn({"###J", "#b #"}), std::pair(Point{1, 1}, Direction::Right));
}

TEST(EnemyRules, APatrollerTriesStraightThenRightThenTurnsRound) {
  EXPECT_EQ(after_a_turn({"# #J", " p #"}), std::pair(Point{1, 0}, Direction::Up));
  EXPECT_EQ(after_a_turn({"###J", " p #"}), std::pair(Point{2, 1}, Direction::Right));
  EXPECT_EQ(after_a_turn({"###J", " p##"}), std::pair(Point{1, 1}, Direction::Down));
}

TEST(EnemyRules, ASidewalkerTriesStraightThenBackThenWaits) {
  EXPECT_EQ(after_a_turn({"# #J", " w #"}, Direction::Right), std::pair(Point{2, 1}, Direction::Right));
  EXPECT_EQ(after_a_turn({"# #J", " w##"}, Direction::Right), std::pair(Point{0, 1}, Direction::Left));
  EXPECT_EQ(after_a_turn({"# #J", "#w##"}, Direction::Right), std::pair(Point{1, 1}, Direction::Right));
}

TEST(EnemyRules, ExplodesOnTheHeroAmoebaABombOrFire) {
  for (const char touched : std::string("a!^"))
    EXPECT_EQ(cave_scene({std::string("Xg") + touched + "XJ"}).wait(1).rows(), Rows({"%%%XJ"})) << touched;
  EXPECT_EQ(cave_scene({"gJ"}).wait(1).hero().killed_by, (Harm{HarmKind::Attack, Tile::Guardian}));
}

TEST(EnemyRules, StandingBesideOneIsHarmless) { EXPECT_EQ(cave_scene({"wJ"}).wait(4).rows(), Rows({"wJ"})); }

TEST(EnemyRules, ExplodesUnderAFallingPieceButNotARestingOne) {
  EXPECT_EQ(cave_scene({"O#J", " ##", "w##"}).wait(1).rows(), Rows({" #J", "%##", "%##"}));
  EXPECT_EQ(cave_scene({"O#J", "w##"}).wait(3).rows(), Rows({"O#J", "w##"}));
}

TEST(BlastRules, SparesOnlyBorderAndShowsForTwoSteps) {
  Scene scene = cave_scene({"XD-#J", "Mg^##", "v#$##"});
  EXPECT_EQ(scene.wait(1).rows(), Rows({"%%%#J", "%%%##", "%#%##"}));
  EXPECT_EQ(scene.wait(1).rows(), Rows({"%%%#J", "%%%##", "%#%##"}));
  EXPECT_EQ(scene.wait(1).rows(), Rows({"   #J", "   ##", " # ##"}));
}

TEST(BlastRules, AButterflyLeavesFreshEggs) {
  Scene scene = cave_scene({"abX#J"});
  EXPECT_EQ(scene.wait(3).rows(), Rows({"eee#J"}));
  EXPECT_EQ(scene.at({0, 0}), Cell{Tile::Egg});
}

TEST(BlastRules, TheFirstQueuedWinsAnOverlap) {
  EXPECT_EQ(cave_scene({"abXga#J"}).wait(3).rows(), Rows({"eee  #J"}));
}

TEST(AmoebaRules, GrowsIntoFloorAndDirtACellAStep) {
  Scene scene = cave_scene({"a .  #J"}, {"amoebaGrowthRate=1"});
  EXPECT_EQ(scene.wait(1).rows(), Rows({"aa.  #J"}));
  EXPECT_EQ(scene.wait(1).rows(), Rows({"aaa  #J"}));
}

TEST(AmoebaRules, GrowsForCertainOnceIdleForLongEnough) {
  Scene scene = cave_scene({"a   #J"}, {"amoebaGrowthRate=1000000", "amoebaMinTicksToGrow=3"});
  EXPECT_EQ(scene.wait(4).rows(), Rows({"a   #J"}));
  EXPECT_EQ(scene.wait(1).rows(), Rows({"aa  #J"}));
  EXPECT_EQ(scene.wait(3).rows(), Rows({"aa  #J"}));
  EXPECT_EQ(scene.wait(1).rows(), Rows({"aaa #J"}));
}

TEST(AmoebaRules, ShutInItTurnsToDiamondsForGood) {
  Scene scene = cave_scene({"aaJ "});
  EXPECT_TRUE(scene.wait(1).reported(EventKind::AmoebaTurned));
  EXPECT_EQ(scene.play("6").rows(), Rows({"$$ J"}));
}

TEST(AmoebaRules, GrownTooLargeItAllTurnsToYoungEggs) {
  Scene scene = cave_scene({"a     #a#J"}, {"amoebaGrowthRate=1", "maxAmoebas=4"});
  EXPECT_EQ(scene.wait(3).rows(), Rows({"aaaa  #a#J"}));
  EXPECT_EQ(scene.wait(1).rows(), Rows({"eeee  #e#J"}));
  for (int x = 0; x < 4; ++x) EXPECT_LE(scene.at({x, 0}).age(), 3);
}

TEST(FireRules, BurnsThroughTouchingDirtAndDiesOut) {
  Scene scene = cave_scene({"^.. .#J", ".X.X.##"});
  EXPECT_EQ(scene.wait(3000).rows(), Rows({"    .#J", " X X.##"}));
}

TEST(FireRules, LivesAtLeastToItsAge) {
  Scene scene = cave_scene({"^#J"}, {"fireSpreadRate=1", "maxFireAge=60"});
  EXPECT_EQ(scene.wait(59).rows(), Rows({"^#J"}));
  EXPECT_EQ(scene.wait(1).rows(), Rows({" #J"}));
}

TEST(FireRules, OutlivesItsAgeUntilItHasTriedEveryDirection) {
  EXPECT_EQ(cave_scene({"^.#J"}, {"fireSpreadRate=1000000", "maxFireAge=1"}).wait(50).rows(), Rows({"^.#J"}));
}

TEST(FireRules, NewFireAheadOfTheScanActsAtOnce) {
  for (const int side : {-1, 1}) {
    Scene scene = cave_scene({".^.#J"}, {"fireSpreadRate=1"});
    const Point beside{1 + side, 0};
    while (scene.at(beside).top == Tile::Dirt && scene.state.steps < 100) scene.wait(1);
    EXPECT_EQ(scene.at(beside).top, Tile::Fire);
    EXPECT_EQ(scene.at(beside).age(), side > 0 ? 1 : 0);
  }
}

}  // namespace
}  // namespace grotto::testing

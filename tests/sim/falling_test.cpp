#include <gtest/gtest.h>

#include "support/scene.hpp"

namespace grotto::testing {
namespace {

TEST(FallingRules, LoosePiecesFallOneCellAStep) {
  EXPECT_EQ(cave_scene({"O$e!J", "    #", "    #"}).wait(1).rows(), Rows({"    J", "O$e!#", "    #"}));
}

TEST(FallingRules, WithoutGravityNothingFallsRisesOrRolls) {
  const Rows rows{"O$! O J", "   lX  "};
  EXPECT_EQ(cave_scene(rows, {"gravity=false"}).wait(3).rows(), rows);
}

TEST(FallingRules, RollsLeftBeforeRightAndNotDiagonally) {
  EXPECT_EQ(cave_scene({" O J", " X #"}).wait(1).rows(), Rows({"O  J", " X #"}));
  EXPECT_EQ(cave_scene({" O J", ".X #"}).wait(1).rows(), Rows({"  OJ", ".X #"}));
}

TEST(FallingRules, RollsOnlyOffRoundPieces) {
  for (const char below : std::string("XO$el-+DMv"))
    EXPECT_EQ(cave_scene({" OJ", std::string(" ") + below + "#"}).wait(1).at({0, 0}).top, Tile::Rock)
        << below;
  for (const char below : std::string("#.!%"))
    EXPECT_EQ(cave_scene({" OJ", std::string(" ") + below + "#"}).wait(1).rows()[0], " OJ") << below;
}

TEST(FallingRules, OnlyAMovingPieceCrushes) {
  EXPECT_EQ(cave_scene({"O", "J"}).wait(5).state.outcome, Outcome::Playing);
  Scene scene = cave_scene({"$", " ", "J"});
  EXPECT_EQ(scene.wait(2).rows(), Rows({" ", "%", "%"}));
  EXPECT_EQ(scene.hero().killed_by, (Harm{HarmKind::Crush, Tile::Diamond}));
}

TEST(FallingRules, AHeroCanOutrunARockAndSidestepIt) {
  EXPECT_EQ(cave_scene({"O#", "J#", ".#", ".."}).play("22655").rows(), Rows({" #", " #", " #", "OJ"}));
}

TEST(BalloonRules, RisesEverySecondStep) {
  Scene scene = cave_scene({" #", " #", "lJ"});
  EXPECT_EQ(scene.wait(2).rows(), Rows({" #", "l#", " J"}));
  EXPECT_EQ(scene.wait(1).rows(), Rows({"l#", " #", " J"}));
}

TEST(BalloonRules, RollsWithoutRestingAndHurtsNoOne) {
  EXPECT_EQ(cave_scene({" X#", " lJ"}).wait(2).rows(), Rows({"lX#", "  J"}));
  EXPECT_EQ(cave_scene({"J", " ", "l"}).wait(5).rows(), Rows({"J", "l", " "}));
}

TEST(BalloonRules, ASpikeBurstsItIntoADiamond) {
  EXPECT_EQ(cave_scene({" v#", " lJ"}).wait(1).rows(), Rows({" v#", " $J"}));
}

TEST(EggRules, HatchesAtSixtyOneIntoAButterflyFacingRight) {
  Scene scene = cave_scene({"e#J"});
  EXPECT_EQ(scene.wait(60).rows(), Rows({"e#J"}));
  EXPECT_EQ(scene.wait(1).rows(), Rows({"b#J"}));
  EXPECT_EQ(scene.at({0, 0}).facing(), Direction::Right);
}

TEST(EggRules, DoesNotAgeWhileMoving) {
  EXPECT_EQ(cave_scene({"eJ", " #", " #", " #"}).wait(4).at({0, 3}).age(), 1);
}

TEST(MagicWallRules, ChangesWhatFallsThroughIt) {
  const Rows rows{"O#$#eJ", " # # #", "M#M#M#", " # # #"};
  EXPECT_EQ(cave_scene(rows).wait(2).rows(), Rows({" # # J", " # # #", "M#M#M#", "$#O#$#"}));
  Scene scene = cave_scene(rows, {"magicEggs=guardian"});
  EXPECT_EQ(scene.wait(2).rows()[3], "$#O#g#");
  EXPECT_EQ(scene.at({4, 3}).facing(), Direction::Up);
}

TEST(MagicWallRules, LetsABalloonThrough) {
  EXPECT_EQ(cave_scene({" #", "M#", " #", "lJ"}).wait(3).rows(), Rows({"l#", "M#", " #", " J"}));
}

TEST(MagicWallRules, IgnoresAPieceAtRest) {
  Scene scene = cave_scene({"OJ", "M#", " #"});
  EXPECT_EQ(scene.wait(3).rows(), Rows({"OJ", "M#", " #"}));
  EXPECT_FALSE(scene.state.magic_timer);
}

TEST(MagicWallRules, SwallowsAPieceWithNoRoomBeyond) {
  EXPECT_EQ(cave_scene({"OJ", " #", "M#", ".#"}).wait(2).rows(), Rows({" J", " #", "M#", ".#"}));
}

TEST(MagicWallRules, AllShareOneTimer) {
  const Rows rows{"##OJ", "O# #", " # #", "M#M#", " # #"};
  EXPECT_EQ(cave_scene(rows, {"magicTime=2"}).wait(3).rows()[4], "$#$#");
  Scene expired = cave_scene(rows, {"magicTime=1"});
  EXPECT_EQ(expired.wait(3).rows()[4], "$# #");
  EXPECT_EQ(expired.count(Tile::Rock), 0);
}

TEST(BombRules, GoesOffUnderItselfUnlessItLandsOnDirt) {
  EXPECT_EQ(cave_scene({"!#J", " ##", "X##", "X##", "X##"}).wait(2).rows(),
            Rows({" #J", "%##", "%##", "%##", "X##"}));
  EXPECT_EQ(cave_scene({"!#J", " ##", ".##"}).wait(4).rows(), Rows({" #J", "!##", ".##"}));
}

TEST(BombRules, GoesOffOnTheEdgeOfTheBoard) {
  EXPECT_EQ(cave_scene({"J#!", "#X "}).wait(2).rows(), Rows({"J# ", "#%%"}));
}

TEST(BombRules, RollsOnlyIfTheSettingSaysSo) {
  EXPECT_EQ(cave_scene({" !J", " X#"}).wait(1).rows(), Rows({"! J", " X#"}));
  EXPECT_EQ(cave_scene({" !J", " X#"}, {"bombsRoll=false"}).wait(1).rows(), Rows({" !J", " X#"}));
}

TEST(BombRules, ABlastLightsItAndTheChainRunsACellAStep) {
  Scene scene = cave_scene({"O####J", " #####", "!!!XX#"});
  EXPECT_EQ(scene.wait(2).at({1, 2}).top, Tile::LitBomb);
  EXPECT_EQ(scene.wait(1).rows()[2], "%%!XX#");
  EXPECT_EQ(scene.wait(3).rows()[2], "    X#");
}

TEST(BombRules, OneUnderTwoBlastsAtOnceIsLost) {
  Board board = board_from({"X!!!XX#J"}, {"preset=cave"});
  board.grid[{1, 0}] = board.grid[{3, 0}] = {Tile::LitBomb};
  EXPECT_EQ(Scene(board).wait(1).rows(), Rows({"%%%%%X#J"}));
}

}  // namespace
}  // namespace grotto::testing

#include "support/puzzles.hpp"

namespace grotto::testing {
namespace {

const Assignments kWithGravity{"preset=cave", "requiredCount=0"};

TEST(BuiltInPieces, ARockThatFallsOnAPlateLowersTheBars) {
  Scene scene = stock({"OXXX", " JH ", "TXXX"}, "'plates'", kWithGravity);
  EXPECT_EQ(scene.wait(4).rows(), (Rows{" XXX", " Jh ", "OXXX"}));
}

TEST(BuiltInPieces, ABeltCarriesAMonster) {
  const std::string_view rider = "[legend]\nR = ['belt_right', 'monster']";
  EXPECT_EQ(stock({"JXR6 "}, "'conveyors'", {}, rider).play("5").state.creatures.at(0).at,
            stock({"JX s "}, "'conveyors'", {}).state.creatures.at(0).at);
}

TEST(BuiltInPieces, ABlastTakesACrateAndLeavesItsGoal) {
  Scene scene =
      stock({"J !P", "   L"}, "'crates', 'levers'", {"arrows=1"}, "[legend]\nP = ['goal', 'crate']");
  EXPECT_EQ(scene.play("f6").wait(6).rows(), (Rows{"J  x", "   L"}));
}

TEST(BuiltInPieces, AnArrowCrossesAPitThatStopsAMonster) {
  Scene scene = stock({"J C  s"}, "'crumbling'", {"arrows=9"});
  EXPECT_EQ(scene.wait(9).hero().kit.health, scene.stage.settings.health);
  const int health = scene.state.creatures.at(0).health;
  EXPECT_LT(scene.play("f6").wait(5).state.creatures.at(0).health, health);
}

TEST(BuiltInPieces, AMonsterGoesRoundWhatBlocksIt) {
  Scene scene = stock({"JCs", "   "}, "'crumbling'", {});
  EXPECT_LT(scene.wait(9).hero().kit.health, scene.stage.settings.health);
}

TEST(BuiltInPieces, WhatBlocksPiecesHoldsUpARockAndStopsATeleport) {
  EXPECT_EQ(stock({"JO", "XC"}, "'crumbling'", kWithGravity).wait(4).rows(), (Rows{"JO", "XC"}));
  EXPECT_EQ(stock({"JXC"}, "'crumbling'", {"teleports=1"}).play("t6").rows(), Rows{"JXC"});
}

TEST(BuiltInPieces, AnOwnTileFallsRollsAndIsPushedByItsTraits) {
  const std::string_view ball =
      "[[tile]]\nname = 'ball'\nglyph = 'A'\ntraits = ['falls', 'round', 'pushable']";
  EXPECT_EQ(toy({"JXA ", "XXA ", "XXXX"}, "", ball, kWithGravity).wait(5).rows(),
            (Rows{"JX  ", "XXAA", "XXXX"}));
  EXPECT_EQ(toy({"JA "}, "", ball, {"preset=puzzle"}).play("6").rows(), Rows{" JA"});
}

TEST(BuiltInPieces, ARuleSetsOffABlast) {
  EXPECT_EQ(toy({"JB xX"}, "late [ goal | wall ] -> blast").play("5").count(Tile::Wall), 0);
}

}  // namespace
}  // namespace grotto::testing

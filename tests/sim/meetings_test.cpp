#include <gtest/gtest.h>

#include "support/scene.hpp"

namespace grotto::testing {
namespace {

Scene armed_cave(const Rows& rows) { return cave_scene(rows, {"arrows=2", "teleports=1"}); }

TEST(MonsterMeets, AFallingPieceWhichKillsItAndFallsOn) {
  for (const std::string piece : {"O", "$", "e"})
    EXPECT_EQ(cave_scene({piece + "#J", " ##", "s##"}).wait(3).rows(), Rows({" #J", " ##", piece + "##"}));
}

TEST(MonsterMeets, ARestingRockOrABalloonUnharmed) {
  EXPECT_EQ(cave_scene({"O#J", "s##", " ##", "l##"}).wait(5).rows(), Rows({"O#J", "s##", "l##", " ##"}));
}

TEST(MonsterMeets, AFallingBombOrABlastAndDies) {
  EXPECT_EQ(cave_scene({"!#J", " ##", "s##"}).wait(4).rows(), Rows({" #J", " ##", " ##"}));
  Scene scene = cave_scene({"sga#J"});
  EXPECT_EQ(scene.wait(1).rows(), Rows({"%%%#J"}));
  EXPECT_EQ(scene.state.creatures[0].health, 0);
}

TEST(MonsterMeets, EveryOtherCavePieceAsAnObstacle) {
  for (const char piece : std::string("#.Oe!MDlvbgwp^")) {
    Scene scene({std::string("J ") + piece + " s"});
    EXPECT_EQ(scene.wait(1).at({4, 0}).top, Tile::Monster) << piece;
  }
}

TEST(MonsterMeets, CaveCreaturesAmoebaFireAndPushedRocksAndBlocksThem) {
  EXPECT_EQ(cave_scene({"gs#J"}).wait(4).rows(), Rows({"gs#J"}));
  EXPECT_EQ(cave_scene({"as#J"}).wait(2).rows(), Rows({"$s#J"}));
  EXPECT_EQ(cave_scene({"^s#J"}, {"fireSpreadRate=1"}).wait(60).rows(), Rows({" s#J"}));
  EXPECT_EQ(cave_scene({"JOs "}).play("666").rows(), Rows({"JOs "}));
}

TEST(MonsterMeets, AHeroInAGateWhoIsNotSafe) {
  EXPECT_EQ(Scene({"JDs"}).play("6").state.outcome, Outcome::Lost);
}

TEST(MonsterMeets, DugDirtAsANewPath) { EXPECT_EQ(cave_scene({"J.  s"}).play("g6").rows(), Rows({"J  s "})); }

TEST(TrapMeets, ACaveCreatureWhichExplodes) {
  EXPECT_EQ(cave_scene({"obX#J"}).wait(3).rows(), Rows({"eee#J"}));
}

TEST(TrapsAndPickUpsMeet, LoosePiecesAndHoldThemUp) {
  for (const std::string item : {"o", ":", "*"}) {
    EXPECT_EQ(cave_scene({" O J", "   #", " " + item + " #", "   #"}).wait(4).rows(),
              Rows({"   J", " O #", " " + item + " #", "   #"}));
    EXPECT_EQ(cave_scene({"JO" + item + " "}).play("666").rows(), Rows{"JO" + item + " "});
  }
}

TEST(TrapsAndPickUpsMeet, ABlastOrAFallingBombAndAreDestroyed) {
  for (const std::string item : {"o", ":", "*"}) {
    EXPECT_EQ(cave_scene({item + "ga#J"}).wait(3).rows(), Rows({"   #J"}));
    EXPECT_EQ(cave_scene({"!#J", " ##", item + "##"}).wait(4).rows()[2], " ##");
  }
}

TEST(TrapsAndPickUpsMeet, AmoebaFireAndGrabbingUntouched) {
  for (const std::string item : {"o", ":", "*"}) {
    EXPECT_EQ(cave_scene({"a" + item + "J"}).play("g45").rows(), Rows{"$" + item + "J"});
    EXPECT_EQ(cave_scene({"^" + item + "J"}, {"fireSpreadRate=1"}).wait(60).rows(), Rows{" " + item + "J"});
  }
}

TEST(PickUpMeets, ACaveCreatureAndBlocksIt) {
  EXPECT_EQ(cave_scene({":g*#J"}).wait(4).rows(), Rows({":g*#J"}));
}

TEST(ArrowMeets, ABombAndSetsItOff) {
  Scene scene = armed_cave({"J  !XX"});
  EXPECT_EQ(scene.play("f65").rows(), Rows({"J %!%X"}));
  EXPECT_EQ(scene.wait(3).rows(), Rows({"J    X"}));
}

TEST(ArrowMeets, ABalloonAndBurstsIt) { EXPECT_EQ(armed_cave({"J l"}).play("f6").rows(), Rows({"J $"})); }

TEST(ArrowMeets, ACaveCreatureAndKillsItAsARockWould) {
  EXPECT_EQ(armed_cave({"J  wX"}).play("f6555").rows(), Rows({"J    "}));
  EXPECT_EQ(armed_cave({"J  bX"}).play("f655").rows(), Rows({"JeeeX"}));
}

TEST(ArrowMeets, OtherCavePiecesAndIsSpent) {
  for (const char piece : std::string("#.OeMDv^")) {
    const Rows rows{std::string("J ") + piece + "o"};
    EXPECT_EQ(armed_cave(rows).play("f655").rows(), rows);
  }
  EXPECT_EQ(armed_cave({"J ao"}).play("f6").rows(), Rows({"J ao"}));
}

TEST(ArrowMeets, AFallingRockAndDelaysIt) {
  Scene scene = armed_cave({"##O#", "## #", "J   "});
  EXPECT_EQ(scene.play("f65").rows(), Rows({"## #", "##O#", "J  ~"}));
  EXPECT_EQ(scene.wait(1).rows(), Rows({"## #", "## #", "J O "}));
}

TEST(ArrowMeets, ABlastAndIsLost) {
  EXPECT_EQ(armed_cave({"J     o", "#######"}).play("f655555").rows()[0], "J      ");
  EXPECT_EQ(armed_cave({"J     o", "###g^##"}).play("f655555").rows()[0], "J     o");
}

TEST(TeleportMeets, DirtEggsAndGatesAndLandsOnThem) {
  EXPECT_EQ(armed_cave({"JOOOO."}).play("t6").state.score, 1);
  EXPECT_EQ(armed_cave({"J####e"}).play("t6").state.collected, 1);
  EXPECT_EQ(armed_cave({"J####D "}).play("t66").rows(), Rows({" ####DJ"}));
}

TEST(TeleportMeets, OtherCavePiecesAndFallsShort) {
  for (const char piece : std::string("#O!Mlvbgwpa^%"))
    EXPECT_EQ(armed_cave({std::string("J   #") + piece}).play("t6").at({3, 0}).top, Tile::Hero) << piece;
}

TEST(TeleportMeets, AFallingRockAndEscapesIt) {
  EXPECT_EQ(armed_cave({"O##", " ##", "J# "}).play("5t65").rows(), Rows({" ##", " ##", "O#J"}));
}

}  // namespace
}  // namespace grotto::testing

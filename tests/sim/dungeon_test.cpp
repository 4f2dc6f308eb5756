#include <gtest/gtest.h>

#include "support/scene.hpp"

namespace grotto::testing {
namespace {

TEST(HeroRules, StartsWithTheKitThatTheSettingsGive) {
  EXPECT_EQ(Scene({"J"}).hero().kit, (Kit{100, 2, 1}));
  EXPECT_EQ(cave_scene({"J"}).hero().kit, (Kit{100, 0, 0}));
  EXPECT_EQ(Scene({"J"}, {"health=7", "arrows=8", "teleports=9"}).hero().kit, (Kit{7, 8, 9}));
}

TEST(HeroRules, WalksInEightDirections) {
  for (const Direction direction : kDirections) {
    Scene scene({"   ", " J ", "   "});
    EXPECT_EQ(scene.play(format_move({Verb::Walk, direction})).at(Point{1, 1} + delta(direction)).top,
              Tile::Hero);
  }
}

TEST(HeroRules, SlipsBetweenWallsThatTouchAtACorner) {
  EXPECT_EQ(Scene({"JX", "X "}).play("3").rows(), Rows({" X", "XJ"}));
}

TEST(HeroRules, ABlockedOrForbiddenMoveStillTakesAStep) {
  Scene scene({"JX", "  "}, {"diagonals=false"});
  EXPECT_EQ(scene.play("6843f3t3").rows(), Rows({"JX", "  "}));
  EXPECT_EQ(scene.state.steps, 6);
  EXPECT_EQ(scene.hero().kit, (Kit{100, 2, 1}));
}

TEST(HeroRules, PicksUpDiamondsQuiversAndCharges) {
  Scene scene({"J$:*"});
  EXPECT_EQ(scene.play("666").rows(), Rows({"   J"}));
  EXPECT_EQ(scene.state.score, 5);
  EXPECT_EQ(scene.state.diamonds, 1);
  EXPECT_EQ(scene.hero().kit, (Kit{100, 7, 2}));
}

TEST(StartRules, WithoutAHeroItIsJustInsideTheEntry) {
  EXPECT_EQ(Scene({"XXXX", "+  -", "X  X", "XXXX"}).rows(), Rows({"XXXX", "+J -", "X  X", "XXXX"}));
}

TEST(StartRules, ABoardWithNeitherIsRefused) { EXPECT_THROW(Scene({"X $-"}), InputError); }

TEST(StartRules, TheSeedPicksOneOfSeveral) {
  std::map<Rows, int> seen;
  for (int seed = 0; seed < 20; ++seed) ++seen[Scene({"JXJ"}, {"seed=" + std::to_string(seed)}).rows()];
  ASSERT_EQ(seen.size(), 2U);
  EXPECT_TRUE(seen.contains({"JX "}) && seen.contains({" XJ"}));
}

TEST(StartRules, InACaveTheOthersBecomeDirt) {
  const Scene scene = cave_scene({"JXJXJ"});
  EXPECT_EQ(scene.count(Tile::Hero), 1);
  EXPECT_EQ(scene.count(Tile::Dirt), 2);
}

TEST(DoorRules, TheExitOpensAtTheRequiredCount) {
  Scene scene({"-J$$"}, {"requiredCount=2"});
  EXPECT_TRUE(scene.play("4").reported(EventKind::ExitStillClosed));
  EXPECT_EQ(scene.play("6").rows(), Rows({"- J$"}));
  EXPECT_EQ(scene.play("6").rows(), Rows({"+  J"}));
  EXPECT_TRUE(scene.reported(EventKind::ExitsOpened));
  EXPECT_EQ(scene.play("444").state.outcome, Outcome::Exited);
}

TEST(DoorRules, WithNothingRequiredItStartsOpen) {
  EXPECT_EQ(Scene({"J-"}, {"requiredCount=0"}).rows(), Rows({"J+"}));
}

TEST(DoorRules, LeavingEndsTheStepAndLaterMovesAreIgnored) {
  Scene scene({"sJ+"});
  EXPECT_EQ(scene.play("644").rows(), Rows({"s J"}));
  EXPECT_EQ(scene.state.outcome, Outcome::Exited);
  EXPECT_EQ(scene.state.steps, 1);
}

TEST(DoorRules, TheEntryIsAWallUnlessAStageLiesBehindIt) {
  EXPECT_EQ(Scene({"+J-"}).play("4").rows(), Rows({"+J-"}));
  EXPECT_EQ(Scene(board_from({"+J-"}), 1, WayBack::Open).play("4").state.outcome, Outcome::Retreated);
}

TEST(DoorRules, AHeroComesBackBesideTheExit) {
  Scene scene({"J$ -"});
  lift_heroes(scene.play("666").state);
  return_heroes(scene.stage, scene.state, std::array{Kit{40, 1, 0}});
  EXPECT_EQ(scene.rows(), Rows({"  J+"}));
  EXPECT_EQ(scene.hero().kit.health, 40);
  EXPECT_EQ(scene.play("6").state.outcome, Outcome::Exited);
}

TEST(TrapRules, KillsAnOrdinaryHero) {
  Scene scene({"Jo"});
  EXPECT_EQ(scene.play("6").state.outcome, Outcome::Lost);
  EXPECT_EQ(scene.hero().kit.health, 0);
  EXPECT_EQ(scene.hero().killed_by, (Harm{HarmKind::Trap, Tile::Trap}));
}

TEST(TrapRules, IsUsedUp) {
  Scene scene({"Jo "}, {"health=150"});
  EXPECT_EQ(scene.play("66").rows(), Rows({"  J"}));
  EXPECT_EQ(scene.hero().kit.health, 50);
}

TEST(TrapRules, KillsAMonsterThatDoesNotSeeIt) {
  EXPECT_EQ(Scene({"J os", "    "}).play("5").rows(), Rows({"J   ", "    "}));
}

TEST(MonsterRules, RestsOnEveryThirdStep) {
  Scene scene({"J      s"});
  EXPECT_EQ(scene.wait(2).rows(), Rows({"J    s  "}));
  EXPECT_EQ(scene.wait(1).rows(), Rows({"J    s  "}));
  EXPECT_EQ(scene.wait(3).rows(), Rows({"J  s    "}));
}

TEST(MonsterRules, TakesAShortestPathRoundWalls) {
  EXPECT_EQ(Scene({"JXs", " X ", "   "}).wait(2).rows(), Rows({"JX ", " X ", " s "}));
}

TEST(MonsterRules, LeavesPickUpsWhereTheyLie) {
  Scene scene({"J  $:*s"});
  EXPECT_EQ(scene.wait(2).rows(), Rows({"J  $s* "}));
  EXPECT_EQ(scene.wait(3).rows(), Rows({"J s$:* "}));
}

TEST(MonsterRules, StaysWhenThereIsNoPath) {
  for (const char obstacle : std::string("X#-+D.O")) {
    const Rows rows{std::string("J ") + obstacle + " s"};
    EXPECT_EQ(Scene(rows).wait(2).rows(), rows);
  }
}

TEST(MonsterRules, ActInReadingOrderAndBlockEachOther) {
  EXPECT_EQ(Scene({"J  ss"}).wait(1).rows(), Rows({"J ss "}));
  EXPECT_EQ(Scene({"ss  J"}).wait(1).rows(), Rows({"s s J"}));
}

TEST(MonsterRules, ReachingTheHeroHurtsAndNeitherMoves) {
  Scene scene({"Js"}, {"health=150"});
  EXPECT_EQ(scene.wait(1).rows(), Rows({"Js"}));
  EXPECT_EQ(scene.hero().kit.health, 50);
  EXPECT_EQ(scene.wait(1).state.outcome, Outcome::Lost);
  EXPECT_EQ(scene.hero().kit.health, 0);
  EXPECT_EQ(scene.hero().killed_by, (Harm{HarmKind::Attack, Tile::Monster}));
}

TEST(MonsterRules, HurtsEvenAtRestWhenWalkedInto) {
  Scene scene({"J  s"}, {"health=150"});
  EXPECT_EQ(scene.play("556").rows(), Rows({"Js  "}));
  EXPECT_EQ(scene.hero().kit.health, 50);
}

TEST(ArrowRules, FliesTwoCellsAtFirstAndThenOne) {
  Scene scene({"J   X"});
  EXPECT_EQ(scene.play("f6").rows(), Rows({"J ~ X"}));
  EXPECT_EQ(scene.wait(1).rows(), Rows({"J  ~X"}));
  EXPECT_EQ(scene.wait(1).rows(), Rows({"J   X"}));
  EXPECT_EQ(scene.hero().kit.arrows, 1);
  EXPECT_EQ(Scene({"   ", "   ", "  J"}).play("f7").rows(), Rows({"~  ", "   ", "  J"}));
}

TEST(ArrowRules, KillsAMonsterThatItMeetsOrThatWalksIntoIt) {
  EXPECT_EQ(Scene({"Js  "}).play("f6").rows(), Rows({"J   "}));
  EXPECT_EQ(Scene({"J s "}).play("f6").rows(), Rows({"J   "}));
  EXPECT_EQ(Scene({"J  s"}).play("f6").rows(), Rows({"J   "}));
  EXPECT_EQ(Scene({"J s  s"}).play("f6").rows(), Rows({"J   s "}));
}

TEST(ArrowRules, DestroysOneTrapAndSparesPickUps) {
  EXPECT_EQ(Scene({"J oo"}).play("f655").rows(), Rows({"J  o"}));
  for (const std::string row : {"J $o", "J :o", "J*o"})
    EXPECT_EQ(Scene({row}).play("f655").rows(), Rows{row});
}

TEST(ArrowRules, NeedsAnArrow) {
  Scene scene({"J  "}, {"arrows=0"});
  EXPECT_EQ(scene.play("f6").rows(), Rows({"J  "}));
  EXPECT_TRUE(scene.reported(EventKind::OutOfArrows));
}

TEST(TeleportRules, JumpsItsRangeOverAnything) {
  Scene scene({"JX#oX  "});
  EXPECT_EQ(scene.play("t6").rows(), Rows({" X#oXJ "}));
  EXPECT_TRUE(scene.play("t4").reported(EventKind::OutOfTeleports));
  EXPECT_EQ(Scene({"J    "}, {"teleportRange=2"}).play("t6").rows(), Rows({"  J  "}));
}

TEST(TeleportRules, TakesTheConsequencesOfItsLanding) {
  EXPECT_EQ(Scene({"J    $"}).play("t6").state.collected, 1);
  EXPECT_EQ(Scene({"J    o"}).play("t6").state.outcome, Outcome::Lost);
  EXPECT_EQ(Scene({"J    +"}).play("t6").state.outcome, Outcome::Exited);
}

TEST(TeleportRules, FallsShortOfWhatCannotBeEntered) {
  EXPECT_EQ(Scene({"J  "}).play("t6").rows(), Rows({"  J"}));
  EXPECT_EQ(Scene({"J  -Xs "}).play("t6").rows(), Rows({"  J-Xs "}));
}

TEST(TeleportRules, KeepsTheChargeWithNowhereToLand) {
  Scene scene({"JXXXXX "});
  EXPECT_TRUE(scene.play("t6").reported(EventKind::NowhereToLand));
  EXPECT_EQ(scene.hero().kit.teleports, 1);
}

TEST(PartyRules, EachHeroTakesItsOwnActionAndOneLeftOutWaits) {
  Scene scene(board_from({"XJ   "}), 2);
  EXPECT_EQ(scene.rows(), Rows({"XJJ  "}));
  EXPECT_EQ(scene.play_together("5 6").rows(), Rows({"XJ J "}));
  EXPECT_EQ(scene.play("6").rows(), Rows({"X JJ "}));
}

TEST(PartyRules, TheStageEndsWhenTheLastHeroLeaves) {
  Scene scene(board_from({"+J "}), 2);
  EXPECT_EQ(scene.play_together("4 4").rows(), Rows({"+J "}));
  EXPECT_EQ(scene.state.outcome, Outcome::Playing);
  EXPECT_EQ(scene.play_together("5 4").state.outcome, Outcome::Exited);
}

TEST(PartyRules, AHeroWhoHasLeftIsOutOfHarmsWay) {
  Board board = board_from({"!+J "});
  board.grid[{0, 0}] = {Tile::LitBomb};
  Scene scene(board, 2);
  EXPECT_EQ(scene.play("4").hero().presence, Presence::Exited);
}

TEST(PartyRules, PlayGoesOnAfterOneFallsAndMonstersTurnToTheOther) {
  Scene scene(board_from({"XJ  s"}), 2);
  EXPECT_EQ(scene.wait(2).rows(), Rows({"XJ s "}));
  EXPECT_EQ(scene.state.outcome, Outcome::Playing);
  EXPECT_EQ(scene.wait(3).state.outcome, Outcome::Lost);
}

}  // namespace
}  // namespace grotto::testing

#include "support/puzzles.hpp"

namespace grotto::testing {
namespace {

TEST(Rules, AnIntentMovesAThingIfItsLayerIsFree) {
  EXPECT_EQ(toy({"JB  "}, kPush).play("66").rows(), Rows{"  JB"});
  EXPECT_EQ(toy({"JB  "}, kPush).play("666").rows(), Rows{"  JB"});
  EXPECT_EQ(toy({"JBB "}, kPush).play("6").rows(), Rows{"JBB "});
  EXPECT_EQ(toy({"JBB "}, "[ > object | crate ] -> [ > object | > crate ]").play("6").rows(), Rows{" JBB"});
}

TEST(Rules, GroundAndMarksStayWhenObjectsPass) {
  Scene scene = toy({"JPm  "}, kPush);
  EXPECT_EQ(scene.play("6").rows(), Rows{" JB  "});
  EXPECT_EQ(ground_of(scene), Rows{" x   "});
  EXPECT_EQ(marks_of(scene), Rows{"  m  "});
  EXPECT_EQ(scene.play("66").rows(), Rows{" xmJB"});
}

TEST(Rules, RelativeIntentsTurnWithTheRule) {
  const Rows rows{"    ", "JB  ", "    "};
  EXPECT_EQ(toy(rows, "[ > hero | crate ] -> [ hero | ^ crate ]").play("6").rows(),
            (Rows{" B  ", "J   ", "    "}));
  EXPECT_EQ(toy(rows, "[ > hero | crate ] -> [ hero | v crate ]").play("6").rows(),
            (Rows{"    ", "J   ", " B  "}));
  EXPECT_EQ(toy({" JB"}, "[ < hero | crate ] -> [ < hero | < crate ]").play("4").rows(), Rows{"JB "});
}

TEST(Rules, OnlyMovingMatchesADiagonalWalk) {
  EXPECT_EQ(toy({"J B ", "    "}, "[ > hero ] [ crate ] -> [ > hero ] [ > crate ]").play("3").rows(),
            (Rows{"  B ", " J  "}));
  EXPECT_EQ(
      toy({"J B ", "    "}, "[ moving hero ] [ crate ] -> [ moving hero ] [ moving crate ]").play("3").rows(),
      (Rows{"    ", " J B"}));
}

TEST(Rules, DiagonalMatchesNoStraightWalk) {
  const std::string_view rule = "[ diagonal hero ] [ crate ] -> [ moving hero ] [ moving crate ]";
  EXPECT_EQ(toy({"J B ", "    "}, rule).play("3").rows(), (Rows{"    ", " J B"}));
  EXPECT_EQ(toy({"J B ", "    "}, rule).play("2").rows(), (Rows{"  B ", "J   "}));
}

TEST(Rules, PushableIsWhateverHasThatTrait) {
  const std::string_view barrel = "[[tile]]\nname = 'barrel'\nglyph = 'R'\ntraits = ['pushable']";
  EXPECT_EQ(toy({"JORB$"}, "[ pushable ] -> [ ]", barrel).play("5").rows(), Rows{"J  B$"});
}

TEST(Rules, ALevelsOwnNamesWinOverItemPushableAndDiagonal) {
  for (const std::string name : {"item", "pushable", "diagonal"}) {
    EXPECT_EQ(
        toy({"JOB"}, "[ " + name + " ] -> [ ]", "groups = { " + name + " = ['crate'] }").play("5").rows(),
        Rows{"JO "})
        << name;
  }
}

TEST(Rules, AGapTakesTheFewestCellsFirstAndNeverWraps) {
  EXPECT_EQ(toy({"J B B"}, "right [ > hero | ... | crate ] -> [ hero | ... | cask ]").play("6").rows(),
            Rows{"J C B"});
  EXPECT_EQ(toy({" J", "B "}, "right [ hero | ... | crate ] -> [ hero | ... | cask ]").play("5").rows(),
            (Rows{" J", "B "}));
}

TEST(Rules, AGroupOnTheRightIsWhatItMatched) {
  EXPECT_EQ(toy({"JC", "B "}, "[ > hero | load ] -> [ load | hero ]", "groups = { load = ['crate', 'cask'] }")
                .play("6")
                .rows(),
            (Rows{"CJ", "B "}));
}

TEST(Rules, NoneRunsBeforeTheFirstStep) {
  Scene scene = toy({"JB"}, "late [ crate ] -> [ cask ]");
  EXPECT_EQ(scene.rows(), Rows{"JB"});
  EXPECT_EQ(scene.play("5").rows(), Rows{"JC"});
}

TEST(Rules, JoinedRulesRepeatTogether) {
  const std::string moss = "late right [ goal | no goal no moss ] -> [ goal | moss ]\n";
  const std::string goal = "late right [ moss | no goal no moss ] -> [ moss | goal ]";
  EXPECT_EQ(ground_of(toy({"x    J"}, moss + goal).play("5")), Rows{"xyx   "});
  EXPECT_EQ(ground_of(toy({"x    J"}, moss + "+ " + goal).play("5")), Rows{"xyxyxy"});
}

TEST(Rules, ActorsAreMovedRemovedAndSpawned) {
  EXPECT_EQ(toy({"Jx"}, "late [ hero goal ] -> [ goal ]").play("6").state.outcome, Outcome::Lost);
  EXPECT_EQ(toy({"JXs"}, "late [ monster ] -> [ ]").play("5").state.creatures.at(0).health, 0);
  EXPECT_EQ(toy({"JXB"}, "late [ crate ] -> [ monster ]").play("5").state.creatures.size(), 1U);
}

TEST(Rules, AHeroPutOnADiamondTakesIt) {
  EXPECT_EQ(toy({"JX$"}, "[ > hero | wall | ] -> [ | wall | hero ]").play("6").state.collected, 1);
}

TEST(Rules, BorderIsNeverChanged) {
  EXPECT_EQ(toy({"J# "}, "[ > hero | object ] -> [ > hero | > object ]").play("6").rows(), Rows{"J# "});
  EXPECT_EQ(toy({"J# "}, "late [ hero | border ] -> [ hero | crate ]").play("5").rows(), Rows{"J# "});
}

TEST(Rules, OneThatNeverSettlesIsStoppedAndPlayGoesOn) {
  Scene scene = toy({"J  B"}, "[ crate ] -> [ cask ]\n+ [ cask ] -> [ crate ]");
  EXPECT_TRUE(scene.play("6").reported(EventKind::RuleUnsettled));
  EXPECT_EQ(scene.rows(), Rows{" J B"});
  EXPECT_TRUE(
      toy({"JB"}, "[ cask ] -> [ goal ]\n[ crate ] -> [ cask ]\n[ goal ] -> [ crate ]\n[ hero ] -> again")
          .play("5")
          .reported(EventKind::RoundsUnsettled));
}

TEST(Rules, TheWorkOfAStepIsBounded) {
  Rows rows(40, std::string(40, ' '));
  rows[0][0] = 'J';
  EXPECT_TRUE(toy(rows, "[ ] [ ] [ ] [ ] [ hero ] -> [ ] [ ] [ ] [ ] [ hero ]")
                  .play("6")
                  .reported(EventKind::OutOfWork));
}

TEST(Commands, CancelLeavesAllButTheStepCount) {
  Scene scene = toy({"Jx   s"}, "late [ hero goal ] -> cancel say \"no\"");
  EXPECT_EQ(scene.play("6").rows(), Rows{"Jx   s"});
  EXPECT_EQ(scene.state.steps, 1);
  EXPECT_FALSE(scene.reported(EventKind::Said));
}

TEST(Commands, AgainRunsRulesButNotTheWorld) {
  EXPECT_EQ(
      toy({"B   ", "XXXX", "J   ", "   s"}, "right [ stationary crate | no object ] -> [ > crate | ] again")
          .play("5")
          .rows()[0],
      "   B");
  EXPECT_EQ(toy({"B   ", "J   "}, "once right [ stationary crate | no object ] -> [ > crate | ] again")
                .play("5")
                .rows()[0],
            " B  ");
}

TEST(Commands, WinWinsWithNoExit) {
  EXPECT_EQ(toy({"Jx"}, "late [ hero goal ] -> win").play("6").state.outcome, Outcome::Exited);
}

TEST(Commands, HurtComesOnceForEachMatch) {
  Scene scene = toy({"BJB"}, "late [ hero | crate ] -> hurt 7");
  EXPECT_EQ(scene.play("5").hero().kit.health, scene.stage.settings.health - 14);
}

constexpr std::string_view kCoin = "[[item]]\nname = 'coin'\nglyph = 'c'\n";

TEST(Commands, ARuleThatTakesNeedsTheItem) {
  const std::string_view rules =
      "[ > hero | crate ] -> [ hero | ] take coin\nlate [ hero goal ] -> [ hero ] give coin";
  EXPECT_EQ(toy({"xJBB"}, rules, kCoin).play("66").rows(), Rows{"xJBB"});
  EXPECT_EQ(toy({"xJBB"}, rules, kCoin).play("466666").rows(), Rows{"  JB"});
}

TEST(Mechanics, OneThatNeedsAnItemActsOnlyWhileItIsCarried) {
  const std::string more = "needs = 'coin'\n" + std::string(kCoin);
  EXPECT_EQ(toy({"cJB "}, kPush, more).play("6").rows(), Rows{"cJB "});
  EXPECT_EQ(toy({"cJB "}, kPush, more).play("466").rows(), Rows{"  JB"});
}

TEST(Conditions, WinABoardWithNoExit) {
  for (const char* condition :
       {"all goal on crate", "all crate on goal", "some crate on goal", "no crate on moss"}) {
    Board board = toy_board({"J B x"}, kPush, fmt::format("win = ['{}']", condition));
    if (condition[0] == 'n') board = toy_board({"J P "}, kPush, "win = ['no crate on goal']");
    Scene scene(board);
    EXPECT_EQ(scene.play("6").state.outcome, Outcome::Playing) << condition;
    EXPECT_EQ(scene.play("66").state.outcome, Outcome::Exited) << condition;
  }
}

TEST(Conditions, OpenAndShutTheExits) {
  Scene scene = toy({"-JBx "}, kPush, "win = ['all goal on crate']", {"requiredCount=0"});
  EXPECT_EQ(scene.rows(), Rows{"-JBx "});
  EXPECT_EQ(scene.play("6").rows(), Rows{"+ JB "});
  EXPECT_EQ(scene.play("6").rows(), Rows{"-  JB"});
  EXPECT_EQ(
      toy({"-JBx "}, kPush, "win = ['all goal on crate']", {"requiredCount=0"}).play("644").state.outcome,
      Outcome::Exited);
}

TEST(Parties, EachHeroPushesAndACancelStopsAll) {
  Scene both(toy_board({"JB ", "JB "}, kPush), 2);
  EXPECT_EQ(both.play_together("66").rows(), (Rows{" JB", " JB"}));
  Scene stopped(toy_board({"JB ", "JBx"}, std::string(kPush) + "late [ crate goal ] -> cancel"), 2);
  EXPECT_EQ(stopped.play_together("66").rows(), (Rows{"JB ", "JBx"}));
}

}  // namespace
}  // namespace grotto::testing

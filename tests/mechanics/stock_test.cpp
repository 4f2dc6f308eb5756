#include "formats/catalog/mechanics/stock.hpp"
#include "base/hash.hpp"
#include "edit/tools/clip.hpp"
#include "formats/catalog/catalog_file.hpp"
#include "support/invariants.hpp"
#include "support/puzzles.hpp"

namespace grotto::testing {
namespace {

TEST(Stock, Crates) {
  Scene scene = stock({"JB x"}, "'crates'");
  EXPECT_EQ(scene.play("6").state.outcome, Outcome::Playing);
  EXPECT_EQ(scene.play("6").state.outcome, Outcome::Exited);
}

TEST(Stock, BarsAreDownWhileAPlateIsPressedAndNeverCrush) {
  Scene scene = stock({"JTH "}, "'plates'");
  EXPECT_EQ(scene.play("6").rows(), Rows{" Jh "});
  EXPECT_EQ(scene.play("6").rows(), Rows{" TJ "});
  EXPECT_EQ(scene.play("6").rows(), Rows{" THJ"});
}

TEST(Stock, ALeverSwapsShuttersAndRails) {
  Scene scene = stock({"LJIr"}, "'levers'");
  EXPECT_EQ(scene.play("4").rows(), Rows{"KJrI"});
  EXPECT_EQ(scene.play("4").rows(), Rows{"LJIr"});
}

TEST(Stock, IceCarriesOnUntilItEndsOrSomethingIsInTheWay) {
  EXPECT_EQ(stock({"Jiii  "}, "'ice'").play("6").rows(), Rows{" iiiJ "});
  EXPECT_EQ(stock({"JiiiX "}, "'ice'").play("6").rows(), Rows{" iiJX "});
  EXPECT_EQ(stock({"JBii x"}, "'crates', 'ice'").play("6").rows(), Rows{" JiiBx"});
}

TEST(Stock, APushedRockSlidesOnIceAndOneThatCannotBePushedStays) {
  EXPECT_EQ(stock({"JOii  "}, "'ice'").play("6").rows(), Rows{" JiiO "});
  EXPECT_EQ(stock({"JOiiX"}, "'ice'").play("6").rows(), Rows{" JiOX"});
  EXPECT_EQ(stock({"JOOi "}, "'ice'").play("6").rows(), Rows{"JOOi "});
}

TEST(Stock, AHeroSlidesOnAfterTakingOrPushingWhatLayOnTheIce) {
  const auto after_a_step = [](std::string_view thing, const Rows& rows) {
    return stock(rows, "'ice'", {"preset=puzzle"}, fmt::format("[legend]\nP = ['ice', '{}']", thing))
        .play("6")
        .rows();
  };
  EXPECT_EQ(after_a_step("diamond", {"JiPi  "}), Rows{" iiiJ "});
  EXPECT_EQ(after_a_step("dirt", {"JPi  "}), Rows{" iiJ "});
  EXPECT_EQ(after_a_step("rock", {"JPi   "}), Rows{" iiJO "});
  EXPECT_EQ(after_a_step("rock", {"JPX"}).front().front(), 'J');
}

TEST(Stock, MirrorsAndBeltsTurnWithAClip) {
  const Board board = board_in(stock_text({"J/6"}, "'lasers', 'conveyors'"), {});
  EXPECT_EQ(glyph_rows(transformed(board, Transform::FlipAcross)), Rows{"4`J"});
  EXPECT_EQ(glyph_rows(transformed(board, Transform::TurnRight)), (Rows{"J", "`", "2"}));
}

TEST(Stock, ABeltCarriesOneCellAStepEvenBesideIce) {
  EXPECT_EQ(stock({"J66 "}, "'conveyors'").play("65").rows(), Rows{" 6J "});
  EXPECT_EQ(stock({"J6ii "}, "'conveyors', 'ice'").play("65").rows(), Rows{" 6iiJ"});
}

TEST(Stock, APadSendsOnceUntilItIsLeft) {
  Scene scene = stock({"J0X0 "}, "'pads'");
  EXPECT_EQ(scene.play("65").rows(), Rows{" 0XJ "});
  EXPECT_EQ(scene.play("64").rows(), Rows{" JX0 "});
  EXPECT_EQ(stock({"JB0X0x"}, "'crates', 'pads'").play("6").rows(), Rows{" J0XBx"});
}

TEST(Stock, ASlopeIsNotClimbed) {
  EXPECT_EQ(stock({"J> "}, "'slopes'").play("6644").rows(), Rows{" >J"});
  EXPECT_EQ(stock({"JB< x"}, "'crates', 'slopes'").play("6").rows(), Rows{"JB< x"});
}

TEST(Stock, ARockIsPushedDownASlopeButNotUp) {
  EXPECT_EQ(stock({"JO< "}, "'slopes'").play("6").rows(), Rows{"JO< "});
  EXPECT_EQ(stock({"JO> "}, "'slopes'").play("66").rows(), Rows{"  JO"});
}

TEST(Stock, ASlopeIsNotClimbedDiagonally) {
  Scene scene = stock({"J<  ", " <  "}, "'slopes'", {"diagonals=true"});
  EXPECT_EQ(scene.play("39").rows(), (Rows{" <  ", " J  "}));
  EXPECT_EQ(scene.play("49").rows(), (Rows{" J  ", " <  "}));
}

TEST(Stock, CrackedFloorIsCrossedOnce) {
  EXPECT_EQ(stock({"Jc "}, "'crumbling'").play("6644").rows(), Rows{" CJ"});
}

TEST(Stock, ACrateOrARockFillsAHole) {
  EXPECT_EQ(stock({"JU "}, "'holes'").play("6").rows(), Rows{"JU "});
  EXPECT_EQ(stock({"JBU x"}, "'crates', 'holes'").play("666").rows(), Rows{"  ;Jx"});
  EXPECT_EQ(stock({"JOU "}, "'holes'").play("666").rows(), Rows{"  ;J"});
}

TEST(Stock, ABeamTurnsAtAMirrorStopsAtACrateAndKills) {
  EXPECT_EQ(stock({"E `J", "    ", "  B ", "x   "}, "'crates', 'lasers'").play("5").rows(),
            (Rows{"E=`J", "  | ", "  B ", "x   "}));
  EXPECT_EQ(stock({"E  ", " J "}, "'lasers'").play("8").state.outcome, Outcome::Lost);
}

TEST(Stock, AGuardWalksTurnsAndSees) {
  Scene scene = stock({") X", "XXJ"}, "'guards'");
  EXPECT_EQ(scene.play("5").rows()[0], " )X");
  EXPECT_EQ(scene.play("5").rows()[0], "?(X");
  EXPECT_EQ(stock({")    ", "    J"}, "'guards'").play("8").state.outcome, Outcome::Lost);
}

TEST(Stock, AllWorkTogetherInAnyOrderOfNaming) {
  const Rows rows{"JB6ii0 U", " T Lc H ", "x 0 >I X", ")  XE /X"};
  std::vector<std::string> all;
  for (const Mechanic& mechanic : stock_catalog()->mechanics) all.push_back("'" + mechanic.name + "'");
  ASSERT_GE(all.size(), 11U);
  Scene one = stock(rows, fmt::to_string(fmt::join(all, ",")));
  Scene other = stock(rows, fmt::to_string(fmt::join(all.rbegin(), all.rend(), ",")));
  for (const char move : std::string_view("655626684266")) {
    EXPECT_EQ(one.play({&move, 1}).rows(), other.play({&move, 1}).rows());
    check_invariants(one.stage, one.state);
  }
}

// A released mechanic never changes: add another under a new name instead.
TEST(Stock, TheReleasedRulesAreAsTheyWere) {
  const Catalog& catalog = *stock_catalog();
  std::map<std::string, std::uint64_t> digests;
  for (const Mechanic& mechanic : catalog.mechanics) {
    Digest digest;
    digest.add(mechanic.order);
    for (const RuleId rule : mechanic.rules) digest.add(catalog[rule].text);
    for (const WinCondition& condition : mechanic.conditions) digest.add(condition.text);
    digests[mechanic.name] = digest.value() % 1'000'000;
  }
  EXPECT_THAT(digests, ::testing::IsSupersetOf(std::map<std::string, std::uint64_t>{{"conveyors", 955236},
                                                                                    {"crates", 710749},
                                                                                    {"crumbling", 408721},
                                                                                    {"guards", 54550},
                                                                                    {"holes", 39140},
                                                                                    {"ice", 234033},
                                                                                    {"lasers", 13157},
                                                                                    {"levers", 659203},
                                                                                    {"pads", 714508},
                                                                                    {"plates", 46740},
                                                                                    {"slopes", 193428}}));
}

}  // namespace
}  // namespace grotto::testing

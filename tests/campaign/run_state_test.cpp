#include <gmock/gmock.h>

#include "formats/native/endless_game.hpp"
#include "sim/glyph_rows.hpp"
#include "support/games.hpp"

namespace grotto::testing {
namespace {

TEST(Stages, AnExitStartsTheNextStageWithWhatTheHeroCarries) {
  const RunState run = played(campaign_of(two_rooms()), "2966").state();
  EXPECT_EQ(glyph_rows(run.board), (Rows{"XXXXX", "+J$ -", "X*  X", "XXXXX"}));
  EXPECT_EQ(run.stage_index, 1);
  EXPECT_EQ(run.hero().kit, (Kit{100, 7, 1}));
  EXPECT_EQ(run.board.collected, 0);
  EXPECT_EQ(run.diamonds, 1);
}

TEST(Stages, TheLastExitWinsAndLaterMovesAreIgnored) {
  const RunState run = played(campaign_of(two_rooms()), "666 666 444").state();
  EXPECT_EQ(run.status, Status::Won);
  EXPECT_EQ(run.stage_index, 1);
  EXPECT_EQ(run.steps, 6);
  EXPECT_EQ(run.score, 10);
}

TEST(Stages, TheEntryLeadsBackToTheStageAsItWasLeftBesideItsExit) {
  auto run = played(campaign_of(two_rooms()), "666 6 44");
  EXPECT_EQ(glyph_rows(run.state().board), (Rows{"XXXXX", "X  J+", "X:  X", "XXXXX"}));
  play(run, "6");
  EXPECT_EQ(glyph_rows(run.state().board), (Rows{"XXXXX", "+J  +", "X*  X", "XXXXX"}));
  EXPECT_EQ(run.state().score, 10);
}

TEST(Stages, OnTheFirstStageTheEntryIsAWall) {
  const RunState run = played(campaign_of({two_rooms()[1]}), "4").state();
  EXPECT_EQ(glyph_rows(run.board)[1], "+J$ -");
  EXPECT_EQ(run.steps, 1);
}

TEST(Stages, TheTimeBonusIsWholeSecondsLeftAndIsPaidOnce) {
  auto run = played(campaign_of(two_rooms(), {"timeLimit=3"}), "666");
  EXPECT_EQ(run.state().time_bonus, 2);
  EXPECT_EQ(play(run, "46").state().time_bonus, 2);
  EXPECT_EQ(play(run, "666").state().total(), 14);
  EXPECT_EQ(played(campaign_of({board_from({"J+"})}, {"timeLimit=3"}), "6").state().time_bonus, 3);
}

TEST(Stages, LevelPicksTheStartingStage) {
  const RunState run = played(campaign_of(two_rooms(), {"level=2"}), "4").state();
  EXPECT_EQ(run.stage_index, 1);
  EXPECT_THROW(campaign_of(two_rooms(), {"level=3"}), InputError);
  EXPECT_EQ(begin_run(*endless_campaign(FloorKind::Dungeon, "1", {"level=30"})).stage->board->credits.name,
            "Floor 30");
}

TEST(Stages, AHeroWhoStartsOnADiamondCollectsIt) {
  const RunState run = played(campaign_of({board_from({"XXXX", "+$ -", "XXXX"})}), "66").state();
  EXPECT_EQ(run.status, Status::Won);
  EXPECT_EQ(run.diamonds, 1);
}

TEST(Stages, EachEndlessFloorRestoresHealth) {
  Game game = builtin_endless(FloorKind::Dungeon, "1");
  game.boards = {board_from({"Jo+"})};
  auto run = played(std::make_shared<const Campaign>(game, overrides_from({"health=150"})), "6");
  EXPECT_EQ(run.state().hero().kit.health, 50);
  EXPECT_EQ(play(run, "6").state().hero().kit.health, 150);
  EXPECT_EQ(run.state().stage_index, 1);
}

TEST(Stages, RuleSettingsRankApartAndDisplaySettingsDoNot) {
  const std::uint64_t plain = campaign_of(two_rooms())->digest();
  EXPECT_EQ(campaign_of(two_rooms(), {"tileSize=16", "health=100", "level=1"})->digest(), plain);
  EXPECT_NE(campaign_of(two_rooms(), {"health=9999"})->digest(), plain);
  EXPECT_NE(campaign_of(two_rooms(), {"seed=4"})->digest(), plain);
  EXPECT_NE(campaign_of({two_rooms()[0]})->digest(), plain);
  EXPECT_NE(endless_campaign(FloorKind::Dungeon, "1")->digest(),
            endless_campaign(FloorKind::Dungeon, "2")->digest());
  EXPECT_NE(endless_campaign(FloorKind::Dungeon, "1")->digest(),
            endless_campaign(FloorKind::Cave, "1")->digest());
}

}  // namespace
}  // namespace grotto::testing

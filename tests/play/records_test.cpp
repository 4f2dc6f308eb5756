#include <gmock/gmock.h>
#include "play/played_run.hpp"
#include "play/progress/bests.hpp"
#include "play/progress/daily.hpp"
#include "play/progress/stage_choice.hpp"
#include "storage/level_file.hpp"
#include "support/written_board.hpp"

namespace grotto::testing {
namespace {

using ::testing::HasSubstr;

using StageBests = OnBothStores;
using Dailies = OnBothStores;
INSTANTIATE_TEST_SUITE_P(In, StageBests, both_stores(), name_of_store);
INSTANTIATE_TEST_SUITE_P(In, Dailies, both_stores(), name_of_store);

std::vector<Board> two_halls(const std::string& second) {
  return {board_from({"J$ -", "    "}, {"teleports=0"}), board_from({second})};
}

TEST_P(StageBests, AreKeptWithAReplayAndOutlastAnEditToAnotherStage) {
  PlayedRun slow(player, two_halls("J$-"));
  EXPECT_EQ(slow.play.view().par, 3);
  EXPECT_THAT(slow.give("wait right right right").play.view().caption,
              HasSubstr("Cleared in 4 steps; par 3."));
  PlayedRun quick(player, two_halls("J$-"));
  EXPECT_THAT(quick.give("right right right").play.view().caption, HasSubstr("par 3; a new best, was 4!"));
  EXPECT_THAT(quick.give("right right").play.ending().value().summary, HasSubstr("Cleared in 2 steps"));
  PlayedRun worse(player, two_halls("J$-"));
  EXPECT_THAT(worse.give("wait wait right right right").play.view().caption, HasSubstr("your best is 3"));

  const auto edited = campaign_of(two_halls("J $-"));
  Bests bests(records, *edited);
  EXPECT_EQ(progress_in_words(bests.all()), "1 of 2 solved, 1 in par");
  EXPECT_EQ(bests.replay(0).moves.size(), 3U);
}

grotto::Run daily_run(Day day) { return grotto::Run(endless_campaign(FloorKind::Dungeon, seed_of(day))); }

void play_and_give_up(PlayedRun& game) {
  game.give("wait").play.give_up();
  game.play.answer(Reply::Yes);
}

TEST_P(Dailies, RankTheFirstAttemptAndKeepAStreak) {
  for (const char* streak : {"Streak: 1 day", "Streak: 2 days"}) {
    player.go_to_next_day();
    PlayedRun first(player, daily_run(player.today));
    play_and_give_up(first);
    EXPECT_EQ(first.run.ranking(), Ranking::Unassisted);
    EXPECT_THAT(first.play.ending().value().share,
                ::testing::AllOf(HasSubstr(seed_of(player.today)), HasSubstr(streak)));
  }
  PlayedRun second(player, daily_run(player.today));
  EXPECT_EQ(second.run.ranking(), Ranking::Assisted);
  EXPECT_THAT(second.said(), HasSubstr("practice"));
  Daily daily(records, second.run.campaign().game());
  EXPECT_EQ(daily.status(), "done, streak 2");
  player.go_to_next_day();
  EXPECT_EQ(daily.status(), "streak 2");
  player.go_to_next_day();
  EXPECT_EQ(daily.status(), "2030-03-18");
}

TEST_P(Dailies, ADeathEndsOneThatHasALastFloorAndARetryIsAssisted) {
  Warnings warnings;
  const Campaign descent(load_level(source_path("games/descent.game"), warnings));
  PlayedRun game(player, grotto::Run(on_seed(descent, seed_of(player.today))));
  game.play.answer(std::nullopt);
  ASSERT_TRUE(game.run.ends_at_death());
  game.give("wait");
  EXPECT_TRUE(game.run.restart_costs_rank());
  play_and_give_up(game);
  EXPECT_TRUE(game.play.ending().value().is_ranked);
  EXPECT_THAT(game.play.ending().value().share, HasSubstr("Gave up on floor 1"));
}

TEST_P(Dailies, ScoutingMarksTheAttempt) {
  const PlayedRun scout(player, grotto::Run(from_floor(daily_run(player.today).campaign(), 0, "3")));
  PlayedRun attempt(player, daily_run(player.today));
  play_and_give_up(attempt);
  EXPECT_THAT(attempt.play.ending().value().share, HasSubstr("(assisted)"));
}

TEST(Points, ComeFromKillsGoldFloorsAndTheWin) {
  const Board board = written_board(
      "Jrq-\n[board]\ncatalog = 'catalog.toml'\n[rules]\nrequiredCount = 0\n",
      "[points]\nkill = 10\ngold = 2\nfloor = 100\nwin = 1000\n[[class]]\nname = 'c'\nattack = 99\n"
      "[[creature]]\nname = 'rat'\nglyph = 'r'\nlevel = 3\nmovement = 'stand'\n"
      "[[creature]]\nname = 'miser'\nglyph = 'q'\npoints = 7\ngold = 20\nmovement = 'stand'\n");
  grotto::Run run(campaign_of({board, board}));
  EXPECT_EQ(play(run, "6").state().score, 30);
  EXPECT_EQ(play(run, "66").state().score, 77);
  EXPECT_EQ(play(run, "66").state().score, 177);
  EXPECT_EQ(play(run, "66666").state().score, 1254);
}

TEST(FreshSeeds, AreWantedOnlyUntilOneIsGiven) {
  const auto campaign = campaign_of({board_from({"J$-"}, {"freshSeed=true"})});
  EXPECT_TRUE(wants_fresh_seed(*campaign));
  EXPECT_FALSE(wants_fresh_seed(*on_seed(*campaign, "word")));
  EXPECT_EQ(on_seed(*campaign, "word")->stage(0)->settings.seed, seed_from_text("word"));
}

}  // namespace

}  // namespace grotto::testing

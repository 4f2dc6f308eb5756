#include <gmock/gmock.h>
#include <set>

#include "check/hint.hpp"
#include "check/report.hpp"
#include "check/stored_proofs.hpp"
#include "support/games.hpp"

namespace grotto::testing {
namespace {

using ::testing::HasSubstr;

Report checked(const std::shared_ptr<const Campaign>& campaign, std::int64_t positions = 20'000'000) {
  SearchBudget budget(positions);
  Report report = check_campaign(*campaign, 1, budget, 1);
  if (report.verdict.answer == Answer::Beatable) {
    EXPECT_EQ(played(campaign, format_moves(report.verdict.moves)).state().status, Status::Won);
  }
  return report;
}

Board needs_a_teleport() { return board_from({"J$XX -"}); }

TEST(WholeGames, ReportParForEachStage) {
  const Report report = checked(campaign_of(two_rooms(), {"teleports=0"}));
  ASSERT_EQ(report.stages.size(), 2U);
  EXPECT_EQ(report.stages[0].par, 3);
  EXPECT_EQ(report.verdict.moves.size(), 6U);
}

TEST(WholeGames, TheHeroSavesOrFetchesWhatALaterStageNeeds) {
  EXPECT_EQ(checked(campaign_of({board_from({"J$      -"}), needs_a_teleport()})).verdict.answer,
            Answer::Beatable);
  EXPECT_EQ(
      checked(campaign_of({board_from({"*     J$-"}), needs_a_teleport()}, {"teleports=0"})).verdict.answer,
      Answer::Beatable);
}

TEST(WholeGames, TwoStagesCannotSpendOneTeleport) {
  const Verdict verdict = checked(campaign_of({needs_a_teleport(), needs_a_teleport()})).verdict;
  EXPECT_EQ(verdict.answer, Answer::Impossible);
  EXPECT_EQ(verdict.stage_index, 1);
  EXPECT_THAT(verdict.reason,
              HasSubstr("stage 2: the exit at row 1, column 6 is walled off, whatever the hero brings"));
}

TEST(WholeGames, AWinThatNeedsTheWayBackIsFound) {
  // The second stage's charges pay for the jump to the first stage's quiver, which clears the second's traps.
  const Board first = board_from({":XXXX J+"});
  const Board second =
      board_from({"XXXXXXXXXXXXXXXXXXXXXXX", "+ **$oooooooooooooo   -", "XXXXXXXXXXXXXXXXXXXXXXX"});
  Board guarded = board_from({"XXXXXXXX", "+ **$oo-", "XXXXXXXX"}, {"teleportRange=1"});
  EXPECT_EQ(checked(campaign_of({first, guarded}, {"teleports=0", "arrows=0"})).verdict.answer,
            Answer::Beatable);
  EXPECT_EQ(checked(campaign_of({first, second}, {"teleports=0", "arrows=0"})).verdict.answer,
            Answer::Impossible);
}

TEST(Deadlines, StopALongWalkThroughAHugeBoard) {
  Rows rows(1024, std::string(1024, 'X'));
  rows[0] = "J$" + std::string(1021, ' ') + "-";
  const Campaign campaign(Game::of(board_from(rows)));
  SearchBudget expired(SearchBudget::kUnlimited, [](const Progress&) { return false; });
  EXPECT_EQ(check_campaign(campaign, 1, expired, 1).verdict.answer, Answer::Unknown);
}

TEST(Deadlines, StopTheMakingOfFloors) {
  const Game game = builtin_endless(FloorKind::Dungeon, "0");
  SearchBudget expired(SearchBudget::kUnlimited, [](const Progress&) { return false; });
  const Verdict verdict = check_campaign(Campaign(game), 1'000'000, expired, 1).verdict;
  EXPECT_EQ(verdict.answer, Answer::Unknown);
  EXPECT_EQ(verdict.stage_index, 1);
}

TEST(Deadlines, StopEverythingElseOnceNothingMayFinish) {
  const auto campaign = campaign_of(two_rooms());
  int asked = 0;
  SearchBudget budget(1'000'000);
  const Report whole =
      check_campaign(*campaign, 1, budget, 1, {[&](const Progress&) { return ++asked > 0; }});
  EXPECT_EQ(whole.unrated(), 0);

  // Wherever it is cut off, the report is one that the whole check would not contradict.
  std::set<std::pair<Answer, int>> endings;
  for (int allowed = 0; allowed < asked; ++allowed) {
    int left = allowed;
    SearchBudget again(1'000'000);
    const Report report =
        check_campaign(*campaign, 1, again, 1, {[&](const Progress&) { return left-- > 0; }});
    endings.emplace(report.verdict.answer, report.unrated());
    EXPECT_THAT(report.broken_proofs, ::testing::IsEmpty());
  }
  EXPECT_THAT(endings, ::testing::ElementsAre(std::pair(Answer::Beatable, 1), std::pair(Answer::Beatable, 2),
                                              std::pair(Answer::Unknown, 0)));
}

TEST(Proofs, AStoredProofAnswersWithoutSearch) {
  Board board = board_from({"J  o   s$-"}, {"arrows=0", "teleports=0"});
  const auto bare = std::make_shared<const Campaign>(Game::of(board));
  EXPECT_EQ(checked(bare, 0).verdict.answer, Answer::Unknown);
  board.proof = proof_of(*bare, checked(bare).verdict.moves);
  EXPECT_TRUE(checked(std::make_shared<const Campaign>(Game::of(board)), 0).from_stored_proof);
  EXPECT_EQ(checked(campaign_of({board_from({"J+"}, {"arrows=0", "teleports=0"}), board}), 0).verdict.answer,
            Answer::Beatable);
}

TEST(Proofs, AreReplayedAndNeverTrusted) {
  for (const char* moves : {"6666", "nonsense"}) {
    Board board = board_from({"J$ X-"}, {"teleports=0"});
    board.proof = Proof{moves, Seed{0}, {100, 2, 0}, {}};
    const Report report = checked(std::make_shared<const Campaign>(Game::of(board)));
    EXPECT_EQ(report.verdict.answer, Answer::Impossible);
    EXPECT_EQ(report.broken_proofs, Rows{"the stored proof no longer wins"});
  }
}

TEST(Proofs, BreakWhenTheBoardStopsGivingWhatTheySpend) {
  Board board = board_from({"J$XX -"}, {"teleports=0"});
  board.proof = Proof{"6t6", Seed{0}, {100, 2, 1}, {}};
  EXPECT_EQ(checked(std::make_shared<const Campaign>(Game::of(board))).broken_proofs,
            Rows{"the stored proof no longer wins"});
  board.proof->settings.parse("teleports", "1");
  EXPECT_TRUE(still_wins(Game::of(board), *board.proof));
}

Advice advice_after(const std::shared_ptr<const Campaign>& campaign, std::string_view moves) {
  return Advisor(campaign).advise(parse_moves(moves), [](const Progress&) { return true; });
}

TEST(Hints, FollowingThemWinsTheGame) {
  const auto campaign = campaign_of({board_from({"J$      -"}), needs_a_teleport()});
  Advisor advisor(campaign);
  auto run = played(campaign, "");
  while (run.state().status == Status::Playing && run.state().steps < 50) {
    run.play(advisor.advise(run.moves(), [](const Progress&) { return true; }).verdict.moves.at(0));
  }
  EXPECT_EQ(run.state().status, Status::Won);
}

TEST(Hints, LeadOnlyOutOfThePresentStage) {
  EXPECT_EQ(format_moves(advice_after(campaign_of(two_rooms()), "6").verdict.moves), "66");
}

TEST(Hints, OfferTheLastWinnablePosition) {
  const Advice wasted = advice_after(campaign_of({board_from({" J$XX -"})}), "556 t4 55555");
  EXPECT_EQ(wasted.verdict.answer, Answer::Impossible);
  EXPECT_EQ(wasted.rewind_to, 3);
  EXPECT_EQ(advice_after(campaign_of({board_from({"oJ+"})}), "54").rewind_to, 1);
  EXPECT_EQ(advice_after(campaign_of({board_from({"J -"})}), "55").rewind_to, std::nullopt);
}

}  // namespace
}  // namespace grotto::testing

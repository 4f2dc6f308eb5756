#include <gmock/gmock.h>

#include "check/hint.hpp"
#include "check/legs.hpp"
#include "check/report.hpp"
#include "check/stored_proofs.hpp"
#include "model/proof_parts.hpp"
#include "support/games.hpp"

namespace grotto::testing {
namespace {

using ::testing::ElementsAre;

class Legs : public ::testing::Test {
 protected:
  static Board afresh(const Rows& rows, Assignments settings = {}) {
    settings.insert(settings.end(), {"carry=false", "arrows=0", "teleports=0"});
    return board_from(rows, settings);
  }
  static Board easy() { return afresh({"J$ -"}); }
  static Board walled() { return afresh({"J$X-"}); }
  // It asks for more than its butterfly gives, and there are too many positions to show that.
  static Board hard() {
    return afresh({"J...O...O...", "....$.......", "..O.....b ..", "........  ..", "...........-"},
                  {"preset=cave", "requiredCount=900"});
  }

  static Report report_on(const Campaign& campaign, std::int64_t positions = 60'000) {
    SearchBudget budget(positions);
    return check_campaign(campaign, 1, budget, 1);
  }
  static std::vector<Answer> answers(const Report& report) {
    std::vector<Answer> all;
    all.reserve(report.stages.size());
    for (const StageReport& stage : report.stages) all.push_back(stage.verdict.answer);
    return all;
  }
  static Advice advice(const std::shared_ptr<const Campaign>& campaign, std::string_view moves) {
    return Advisor(campaign).advise(parse_moves(moves), [&](const Progress& progress) {
      EXPECT_LT(progress.positions, 1'000);
      return progress.positions < 1'000;
    });
  }
};

TEST_F(Legs, EachStageHasItsOwnVerdict) {
  const Report report = report_on(*campaign_of({hard(), easy(), walled(), easy()}));
  EXPECT_THAT(answers(report),
              ElementsAre(Answer::Unknown, Answer::Beatable, Answer::Impossible, Answer::Beatable));
  EXPECT_EQ(report.verdict.answer, Answer::Impossible);
  EXPECT_EQ(report.verdict.stage_index, 2);
  EXPECT_THAT(report.verdict.reason, ::testing::StartsWith("stage 3: the exit"));
  EXPECT_EQ(format_moves(report.stages[3].verdict.moves), "666");
}

TEST_F(Legs, HardStagesDoNotTakeTheTimeOfThoseAfterThem) {
  // This one needs a search, since walking straight is fatal.
  std::vector<Board> boards(40, afresh({"J o$-", "     "}));
  boards[0] = boards[1] = hard();
  const Report report = report_on(*campaign_of(boards));
  EXPECT_EQ(report.verdict.answer, Answer::Unknown);
  EXPECT_THAT(answers(report), ::testing::Contains(Answer::Beatable).Times(38));
  EXPECT_TRUE(report.stages.back().is_par_proved);
}

TEST_F(Legs, StagesThatCarryAreJudgedTogether) {
  const Board gives = afresh({"J*$-"});
  const Board takes = board_from({"J$XX -"});
  const auto campaign = campaign_of({easy(), gives, takes});
  const Report won = report_on(*campaign);
  EXPECT_EQ(played(campaign, format_moves(won.verdict.moves)).state().status, Status::Won);

  const Report lost = report_on(*campaign_of({easy(), easy(), takes, gives, takes}));
  EXPECT_THAT(answers(lost), ElementsAre(Answer::Beatable, Answer::Unknown, Answer::Impossible,
                                         Answer::Beatable, Answer::Beatable));
  EXPECT_THAT(lost.verdict.reason, ::testing::StartsWith("stage 3: the exit"));
}

TEST_F(Legs, AreCountedFromWherePlayStarts) {
  const Report report = report_on(*campaign_of({walled(), easy(), walled()}, {"level=2"}));
  EXPECT_THAT(answers(report), ElementsAre(Answer::Beatable, Answer::Impossible));
  EXPECT_EQ(report.verdict.stage_index, 2);
}

TEST_F(Legs, TheProofKeepsWhatWasWon) {
  const auto campaign = campaign_of({easy(), walled(), afresh({"J o$-", "     "})});
  Game game = campaign->game();
  game.proof = proof_to_keep(*campaign, report_on(*campaign));
  EXPECT_THAT(proof_parts(game), ElementsAre("666", "", ::testing::Not("")));

  const Report again = report_on(Campaign(game), 0);
  EXPECT_THAT(answers(again), ElementsAre(Answer::Beatable, Answer::Impossible, Answer::Beatable));
  EXPECT_THAT(again.broken_proofs, ::testing::IsEmpty());
}

TEST_F(Legs, ABrokenProofNamesItsStage) {
  Board second = easy();
  second.proof = Proof{"4", Seed{0}, {100, 0, 0}, {}};
  EXPECT_THAT(report_on(*campaign_of({easy(), second})).broken_proofs,
              ElementsAre("the stored proof of stage 2 no longer wins"));
}

TEST_F(Legs, AStageAloneTakesItsPartOfTheProofIfThatWinsIt) {
  Game game = campaign_of({afresh({"J*$-"}), board_from({"J$XX -"}, {"teleports=0"}), easy()})->game();
  game.credits.author = "the game's author";
  for (const char* moves : {"666\n6t6\n5666", "6666t65666"}) {
    game.proof = Proof{moves, Seed{0}, {100, 0, 0}, {}};
    ASSERT_TRUE(still_wins(game, game.proof.value()));
    EXPECT_EQ(stage_as_level(game, 2).proof.value().moves, "5666");
    EXPECT_EQ(stage_as_level(game, 1).proof, std::nullopt);
  }
  EXPECT_EQ(stage_as_level(game, 1).credits.author, "the game's author");
}

TEST_F(Legs, AHintLooksAtNoLaterOne) {
  for (const Board& later : {walled(), hard()})
    EXPECT_EQ(format_moves(advice(campaign_of({easy(), later}), "").verdict.moves), "666");
}

TEST_F(Legs, AHintDoesNotRewindIntoAnEarlierOne) {
  const Advice hopeless = advice(campaign_of({easy(), walled()}), "666 55");
  EXPECT_EQ(hopeless.verdict.answer, Answer::Impossible);
  EXPECT_EQ(hopeless.rewind_to, std::nullopt);
  EXPECT_EQ(advice(campaign_of({easy(), afresh({"oJ$-"})}), "666 54").rewind_to, 4);
}

TEST_F(Legs, AHintFollowsTheProofOfALaterOne) {
  Game game = campaign_of({easy(), easy()})->game();
  game.proof = Proof{"666\n55666", Seed{0}, {100, 0, 0}, {}};
  EXPECT_EQ(format_moves(advice(std::make_shared<const Campaign>(game), "666 5").verdict.moves), "5666");
}

}  // namespace
}  // namespace grotto::testing

#include "check/report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "check/chain.hpp"
#include "check/legs.hpp"
#include "solve/problem.hpp"

namespace grotto {
namespace {

std::vector<StageReport> stage_reports(const Journey& journey, const Moves& moves) {
  const bool is_world = journey.campaign.is_world();
  std::vector<StageReport> stages(is_world ? 0 : slot(journey.last_index - journey.from.stage_index + 1));
  for_each_leg(journey, moves, [&](const Leg& leg) {
    StageReport& stage = is_world ? stages.emplace_back()
                                  : stages.at(slot(leg.arrival.stage_index - journey.from.stage_index));
    stage.name = leg.arrival.stage->board.credits.name;
    stage.par += static_cast<int>(leg.moves.size());
    const Problem problem{*leg.arrival.stage, leg.arrival.board};
    // Quests are no part of a board, so a floor's moves need not win it alone.
    if (is_world || moves_to_win(problem, leg.moves) > 0)
      stage.difficulty.points = std::max(stage.difficulty.points, rate_difficulty(problem, leg.moves).points);
  });
  return stages;
}

std::vector<std::string> broken_proofs_of(const Game& game) {
  std::vector<std::string> notes;
  const bool is_one_board = game.boards.size() == 1 && game.proof == game.boards[0].proof;
  if (game.proof && !game.endless && !still_wins(game, *game.proof))
    notes.emplace_back("the stored proof no longer wins");
  for (std::size_t index = 0; index < game.boards.size() && !is_one_board; ++index) {
    Board board = game.boards[index];
    board.rules.erase("level");
    if (board.proof && !still_wins(Game::of(board), *board.proof))
      notes.push_back(fmt::format("the stored proof of stage {} no longer wins", index + 1));
  }
  return notes;
}

}  // namespace

Difficulty Report::difficulty() const {
  Difficulty hardest;
  for (const StageReport& stage : stages) hardest.points = std::max(hardest.points, stage.difficulty.points);
  return hardest;
}

Report check_campaign(const Campaign& campaign, int floors, Effort& effort, int threads) {
  const Game& game = campaign.game();
  const RunState start = begin_run(campaign);
  Journey journey = Journey::onward(campaign, start);
  if (has_no_last_floor(campaign)) journey.last_index = start.stage_index + floors - 1;

  Report report;
  report.broken_proofs = broken_proofs_of(game);
  std::optional<Moves> stored = game.proof ? winning_part(journey, *game.proof) : std::nullopt;
  report.from_stored_proof = stored.has_value();
  report.verdict = stored ? Verdict::beatable(std::move(*stored)) : solve_journey(journey, effort, threads);
  if (report.verdict.answer != Answer::Beatable) return report;
  // Floors print the proofs that they were made with, and in a dungeon each depends on all before it.
  if (!campaign.is_endless() && !campaign.is_world())
    report.verdict.moves = shortened(journey, report.verdict.moves, effort);
  report.stages = stage_reports(journey, report.verdict.moves);
  return report;
}

bool still_wins(Game game, const Proof& proof) {
  game.proof.reset();
  try {
    const Campaign campaign(std::move(game), proof.settings, {proof.hero_class, {}});
    return winning_part(Journey::onward(campaign, begin_run(campaign)), proof).has_value();
  } catch (const InputError&) {
    return false;  // no start, or settings that no longer fit
  }
}

std::string class_name_of(const Campaign& campaign) {
  const std::optional<ClassId> id = class_named(campaign.catalog(), campaign.outset().hero_class);
  return id ? campaign.catalog()[*id].name : "";
}

Outset outset_to_check(const Game& game, const std::optional<std::string>& chosen) {
  const bool proof_has_class =
      game.proof && find_named<ClassId>(game.catalog().classes, game.proof->hero_class);
  return {chosen.value_or(proof_has_class ? game.proof->hero_class : ""), {}};
}

Proof proof_of(const Campaign& campaign, const Moves& moves) {
  const Settings& settings = campaign.stage(campaign.first_stage())->settings;
  return {format_moves(moves, campaign.catalog()), campaign.is_world() ? campaign.seed() : settings.seed,
          Kit::starting(settings), campaign.overrides().only(SettingScope::Rules), class_name_of(campaign)};
}

}  // namespace grotto

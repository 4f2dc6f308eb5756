#include "check/report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "check/chain.hpp"
#include "check/run_world.hpp"
#include "solve/solve.hpp"

namespace grotto {
namespace {

// A stretch of a win that is spent on one stage.
struct Leg {
  RunState arrival;
  Moves moves;
  Kit leaves_with;
};

// Calls `visit` for each leg in turn.
template <typename Visit>
void for_each_leg(const Journey& journey, const Moves& moves, Visit visit) {
  RunState run = journey.from;
  Workspace work;
  Leg leg{run, {}, {}};
  for (const Action action : moves) {
    leg.moves.push_back(action);
    advance(journey.campaign, run, action, work);
    if (run.stage_index == leg.arrival.stage_index && run.status == Status::Playing) continue;
    leg.leaves_with = run.hero().kit;
    visit(leg);
    leg = {run, {}, {}};
  }
}

// Each stage's shorter way leaves the hero no poorer, and the whole is played again to be sure.
Moves shortened(const Journey& journey, const Moves& moves, Effort& effort) {
  Moves shorter;
  for_each_leg(journey, moves, [&](const Leg& leg) {
    const Kit keep = leg.arrival.stage_index == journey.last_index ? Kit{} : leg.leaves_with;
    const Problem problem{*leg.arrival.stage, leg.arrival.board, keep};
    const Moves part = !effort.is_over() && moves_to_win(problem, leg.moves) > 0
                           ? shorten(problem, leg.moves, effort)
                           : leg.moves;
    shorter.insert(shorter.end(), part.begin(), part.end());
  });
  return winning_part(journey, {format_moves(shorter), {}, {}, {}}).value_or(moves);
}

std::vector<StageReport> stage_reports(const Journey& journey, const Moves& moves) {
  std::vector<StageReport> stages(slot(journey.last_index - journey.from.stage_index + 1));
  for_each_leg(journey, moves, [&](const Leg& leg) {
    StageReport& stage = stages.at(slot(leg.arrival.stage_index - journey.from.stage_index));
    stage.name = leg.arrival.stage->board.credits.name;
    stage.par += static_cast<int>(leg.moves.size());
    const Problem problem{*leg.arrival.stage, leg.arrival.board};
    if (moves_to_win(problem, leg.moves) > 0)
      stage.difficulty.points = std::max(stage.difficulty.points, rate_difficulty(problem, leg.moves).points);
  });
  return stages;
}

// A proof is broken if it fails under the very conditions that it names.
bool is_broken(Game game, const Proof& proof) {
  game.proof.reset();
  const Campaign campaign(std::move(game), proof.settings);
  RunState start = begin_run(campaign);
  if (campaign.game().boards.size() == 1 && proof.hero.health > 0)
    start.board = start.stage->begin(proof.hero);
  return !winning_part({campaign, start, static_cast<int>(campaign.game().boards.size()) - 1}, proof);
}

std::vector<std::string> broken_proofs_of(const Game& game) {
  std::vector<std::string> notes;
  const bool is_one_board = game.boards.size() == 1 && game.proof == game.boards[0].proof;
  if (game.proof && !game.endless && is_broken(game, *game.proof))
    notes.emplace_back("the stored proof no longer wins");
  for (std::size_t index = 0; index < game.boards.size() && !is_one_board; ++index) {
    Board board = game.boards[index];
    board.rules.erase("level");
    if (board.proof && is_broken(Game::of(board), *board.proof))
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
  const int last_index =
      (campaign.is_endless() ? campaign.first_stage() + floors : static_cast<int>(game.boards.size())) - 1;
  const Journey journey{campaign, start, last_index};

  Report report;
  report.broken_proofs = broken_proofs_of(game);
  std::optional<Moves> stored = game.proof ? winning_part(journey, *game.proof) : std::nullopt;
  report.from_stored_proof = stored.has_value();
  report.verdict = stored ? Verdict::beatable(std::move(*stored)) : solve_journey(journey, effort, threads);
  if (report.verdict.answer != Answer::Beatable) return report;
  // Floors print the proofs that they were made with.
  if (!campaign.is_endless()) report.verdict.moves = shortened(journey, report.verdict.moves, effort);
  report.stages = stage_reports(journey, report.verdict.moves);
  return report;
}

Proof proof_of(const Campaign& campaign, const Moves& moves) {
  const Settings& settings = campaign.stage(campaign.first_stage())->settings;
  return {format_moves(moves), settings.seed, Kit::starting(settings),
          campaign.overrides().only(SettingScope::Rules)};
}

}  // namespace grotto

#include "check/report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "check/game_search.hpp"
#include "check/par_search.hpp"
#include "check/party_search.hpp"
#include "check/rule_warnings.hpp"
#include "check/segments.hpp"
#include "check/stored_proofs.hpp"
#include "model/proof_parts.hpp"
#include "solve/problem.hpp"
#include "solve/simplified.hpp"
#include "solve/solve.hpp"

namespace grotto {
namespace {

// Enough to show that a small board needs two heroes.
constexpr std::int64_t kPositionsForALoneHero = 50'000;

// A party's stage is rated for its first hero alone or, if one cannot win it, by its length.
void rate_stage(StageReport& stage, const RunState& arrival, Report& report, SearchBudget& time) {
  const BoardState start =
      arrival.board.hero_count > 1 ? arrival.stage->begin(arrival.hero().kit) : arrival.board;
  stage.name = arrival.stage->board->credits.name;
  stage.difficulty = difficulty_by_length(to_index(stage.par));
  if (arrival.board.hero_count > 1) {
    SearchBudget budget(kPositionsForALoneHero, time);
    if (solve({*arrival.stage, start}, budget).answer == Answer::Impossible) return;
  }
  const std::optional<Difficulty> rating =
      rate_difficulty(Simplified({*arrival.stage, start}).problem(), time);
  stage.difficulty = rating.value_or(stage.difficulty);
  report.unrated += rating ? 0 : 1;
}

// A chain has a row for each stage, however often it is entered, and is rated as it is first come to.
void report_stages(const GameProblem& goal, Report& report, SearchBudget& time) {
  const bool is_chain = goal.campaign.graph().is_chain();

  std::size_t visits = 0;
  for (StageReport& stage : report.stages) stage.par = 0;
  for_each_segment(goal, report.verdict.moves, [&](const Segment& segment) {
    const std::size_t row =
        is_chain ? to_index(segment.arrival.stage_index - goal.from.stage_index) : visits++;
    const bool is_new = row == report.stages.size();
    StageReport& stage = is_new ? report.stages.emplace_back() : report.stages.at(row);
    stage.par += static_cast<int>(segment.moves.size());
    if (is_new) rate_stage(stage, segment.arrival, report, time);
  });
}

Report check_for_party(const GameProblem& goal, SearchBudget& budget, SearchBudget& time) {
  PartyFinding finding = search_for_party(goal, budget);
  Report report{std::move(finding.verdict), {}, false, {}};
  report.is_par_proved = report.verdict.answer == Answer::Beatable;
  for (const auto& [arrival, moves, is_shortest, falls] : finding.crossings) {
    report.falls += falls;
    report.party_moves.insert(report.party_moves.end(), moves.begin(), moves.end());
    report.is_par_proved = report.is_par_proved && is_shortest;
    rate_stage(report.stages.emplace_back(StageReport{{}, static_cast<int>(moves.size()), {}, is_shortest}),
               arrival, report, time);
  }
  return report;
}

void note_proofs_of_par(const ParSearch& search, Report& report) {
  report.is_par_proved = search.is_proved();
  for (std::size_t row = 0; row < report.stages.size(); ++row)
    report.stages[row].is_par_proved = search.is_proved(row);
}

}  // namespace

Difficulty Report::difficulty() const {
  Difficulty hardest;
  for (const StageReport& stage : stages)
    hardest = stage.difficulty.points >= hardest.points ? stage.difficulty : hardest;
  return hardest;
}

Report check_campaign(const Campaign& campaign, int floors, SearchBudget& budget, int threads,
                      const CheckOptions& options) {
  SearchBudget time(SearchBudget::kUnlimited, options.may_finish);
  const Campaign watched = campaign.watched_by([&] {
    if (!time.spend(0)) throw OutOfTime();
  });
  Report report{Verdict::unknown("the time ran out"), {}, false, {}};
  RunState start;
  GameProblem goal{watched, start};
  std::optional<ParSearch> par;
  const bool tries_fully = options.par == ParEffort::Full;
  try {
    start = begin_run(watched);
    goal.last_index = has_no_last_floor(campaign) ? start.stage_index + floors - 1
                                                  : GameProblem::onward(campaign, start).last_index;
    if (campaign.setup().party > 1) {
      report.rule_warnings = rule_warnings(watched, {}, time);
      Report for_party = check_for_party(goal, budget, time);
      for_party.rule_warnings = std::move(report.rule_warnings);
      return for_party;
    }
    const std::optional<Proof>& proof = campaign.game().proof;
    std::optional<Moves> stored = proof ? winning_part(goal, *proof) : std::nullopt;
    report.from_stored_proof = stored.has_value();
    if (stored) report.verdict = Verdict::beatable(*stored);
    report.rule_warnings = rule_warnings(watched, stored.value_or(Moves()), time);
    if (!stored) report.verdict = solve_game(goal, budget, threads);
    if (options.on_verdict) options.on_verdict(report.verdict);
    report.broken_proofs = broken_proofs_of(watched, report.from_stored_proof);
    if (report.verdict.answer != Answer::Beatable) return report;
    par.emplace(goal, report.verdict.moves).try_quickly(budget);
    // There a shorter win may visit other floors, and so has to come before the rows.
    if (tries_fully && campaign.is_world()) par->try_fully(budget);
    if (report.rule_warnings.empty() && !report.from_stored_proof)
      report.rule_warnings = rule_warnings(watched, report.verdict.moves, time);
  } catch (const OutOfTime&) {
    // What was settled by then stands.
  }
  if (report.verdict.answer != Answer::Beatable) return report;
  // A win has been played within the time, so it can be played once more for its pars.
  const GameProblem unwatched{campaign, start, goal.last_index};
  report_stages(unwatched, report, time);
  if (!par) return report;
  // This may take all the time that is left, so it comes after the rating.
  const std::size_t length = report.par();
  try {
    if (tries_fully && !campaign.is_world()) par->try_fully(budget);
  } catch (const OutOfTime&) {
    // As above.
  }
  if (report.par() != length) report_stages(unwatched, report, time);
  note_proofs_of_par(*par, report);
  return report;
}

}  // namespace grotto

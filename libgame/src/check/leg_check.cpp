#include "check/leg_check.hpp"

#include "check/game_search.hpp"
#include "check/party_search.hpp"
#include "check/rule_warnings.hpp"
#include "check/segments.hpp"
#include "check/stored_proofs.hpp"
#include "solve/simplified.hpp"
#include "solve/solve.hpp"

namespace grotto {
namespace {

// The budget for asking whether one hero could win a party's stage. It is enough to rule that out on a small
// board.
constexpr std::int64_t kPositionsForALoneHero = 50'000;

StageReport row_for(const RunState& arrival, std::size_t par) {
  return {.name = arrival.stage->board->credits.name,
          .verdict = Verdict::beatable({}),
          .par = static_cast<int>(par),
          .difficulty = difficulty_by_length(par)};
}

}  // namespace

LegCheck::LegCheck(const Campaign& leg, int floors, ParEffort effort, SearchBudget& time)
    : campaign_(leg.watched_by([&time] { stop_if_over(time); })),
      floors_(floors),
      effort_(effort),
      time_(time) {}

bool LegCheck::has_one_stage() const { return start_.stage_index + 1 == campaign_.stage_count(); }

void LegCheck::play_stored_proof() {
  start_ = begin_run(campaign_);
  goal_.last_index = has_no_last_floor(campaign_) ? start_.stage_index + floors_ - 1
                                                  : GameProblem::onward(campaign_, start_).last_index;
  const std::optional<Proof>& proof = campaign_.game().proof;
  if (!proof || is_for_a_party()) return;
  Moves moves = moves_of(proof->moves, campaign_.catalog());
  std::optional<std::vector<StageReport>> stages = play_through(moves);
  if (!stages) return;
  report_ = {.verdict = Verdict::beatable(std::move(moves)),
             .stages = std::move(*stages),
             .from_stored_proof = true};
  is_undecided_ = false;
}

// Nothing if the moves do not win. Otherwise it drops those that follow the win, and gives a row for each
// stage of a chain, however often that is entered, or for each visit to a floor of a dungeon.
std::optional<std::vector<StageReport>> LegCheck::play_through(Moves& moves) const {
  const bool is_chain = campaign_.graph().is_chain();
  std::vector<StageReport> rows;
  RunState run = start_;
  Workspace work;
  std::size_t played = 0;
  for (std::size_t visit = 0; !goal_.is_solved(run); ++played) {
    if (played == moves.size() || run.status == Status::Dead) return std::nullopt;
    const std::size_t row = is_chain ? to_index(run.stage_index - start_.stage_index) : visit;
    if (row == rows.size()) rows.push_back(row_for(run, 0));
    rows[row].difficulty = difficulty_by_length(to_index(++rows[row].par));
    rows.back().verdict.moves.push_back(moves[played]);
    const Stage* const stage = run.stage.get();
    advance(campaign_, run, moves[played], work);
    if (run.stage.get() != stage) ++visit;
  }
  moves.resize(played);
  return rows;
}

// Takes moves that are known to win as the report's win. A stage that has been rated keeps its rating.
void LegCheck::take_win(Moves moves) {
  std::vector<StageReport> rows{row_for(start_, moves.size())};
  rows.front().verdict.moves = moves;
  if (!has_one_stage()) rows = play_through(moves).value();
  for (std::size_t row = 0; row < std::min(rows.size(), report_.stages.size()); ++row) {
    rows[row].is_rated = report_.stages[row].is_rated;
    if (rows[row].is_rated) rows[row].difficulty = report_.stages[row].difficulty;
  }
  report_.stages = std::move(rows);
  report_.verdict = Verdict::beatable(std::move(moves));
}

void LegCheck::search(SearchBudget& budget, int threads) {
  if (is_for_a_party()) {
    take_party_finding(budget);
  } else if (Verdict verdict = solve_game(goal_, budget, threads); verdict.answer == Answer::Beatable) {
    take_win(std::move(verdict.moves));
  } else {
    report_.verdict = std::move(verdict);
  }
  is_undecided_ = report_.verdict.answer == Answer::Unknown && budget.is_over();
}

void LegCheck::take_party_finding(SearchBudget& budget) {
  PartyFinding finding = search_for_party(goal_, budget);
  report_.verdict = std::move(finding.verdict);
  report_.is_par_proved = is_won();
  for (PartyFinding::Crossing& crossing : finding.crossings) {
    report_.falls += crossing.falls;
    report_.party_moves.insert(report_.party_moves.end(), crossing.moves.begin(), crossing.moves.end());
    report_.is_par_proved = report_.is_par_proved && crossing.is_shortest;
    StageReport& row = report_.stages.emplace_back(row_for(crossing.arrival, crossing.moves.size()));
    row.is_par_proved = crossing.is_shortest;
    row.party_moves = std::move(crossing.moves);
    party_arrivals_.push_back(std::move(crossing.arrival));
  }
}

void LegCheck::do_next_task(SearchBudget& budget) {
  switch (next_task_) {
    case Task::Warn:
      report_.rule_warnings = rule_warnings(campaign_, report_.verdict.moves, time_);
      if (!is_for_a_party()) report_.broken_proofs = broken_proofs_of(campaign_, report_.from_stored_proof);
      next_task_ = is_won() ? Task::Shorten : Task::None;
      break;
    case Task::Shorten:
      if (!is_for_a_party() && budget.spend(0)) shorten(budget);
      next_task_ = Task::Rate;
      break;
    case Task::Rate:
      rate();
      next_task_ = effort_ == ParEffort::Full && campaign_.graph().is_chain() && par_ && !par_->is_proved()
                       ? Task::ProvePar
                       : Task::None;
      break;
    case Task::ProvePar:
      par_.value().try_fully(budget);
      take_shorter_win(par_.value());
      if (report_.is_par_proved || !budget.is_over()) next_task_ = Task::None;
      break;
    case Task::None: break;
  }
}

void LegCheck::shorten(SearchBudget& budget) {
  shortest_ = report_.verdict.moves;
  ParSearch& par = par_.emplace(goal_, shortest_);
  par.try_quickly(budget);
  // Where routes branch, a shorter win may visit other floors. So par is proved now, before the floors are
  // rated.
  if (effort_ == ParEffort::Full && !campaign_.graph().is_chain()) par.try_fully(budget);
  take_shorter_win(par);
}

void LegCheck::take_shorter_win(const ParSearch& par) {
  if (shortest_ != report_.verdict.moves) take_win(shortest_);
  report_.is_par_proved = par.is_proved();
  for (std::size_t row = 0; row < report_.stages.size(); ++row)
    report_.stages[row].is_par_proved = par.is_proved(row);
}

// In a chain, a stage is rated once, in the state in which the hero first arrives.
void LegCheck::rate() {
  if (is_for_a_party()) {
    for (std::size_t row = 0; row < party_arrivals_.size(); ++row)
      rate_stage(report_.stages[row], party_arrivals_[row]);
    return;
  }
  if (has_one_stage()) return rate_stage(report_.stages.front(), start_);
  std::size_t row = 0;
  for_each_segment(goal_, report_.verdict.moves, [&](const Segment& segment) {
    if (!campaign_.graph().is_chain() || to_index(segment.arrival.stage_index - start_.stage_index) == row)
      rate_stage(report_.stages.at(row++), segment.arrival);
  });
}

// A party's stage is rated for its first hero alone or, if one cannot win it, by its length.
void LegCheck::rate_stage(StageReport& stage, const RunState& arrival) {
  const BoardState start = is_for_a_party() ? arrival.stage->begin(arrival.hero().kit) : arrival.board;
  if (is_for_a_party()) {
    SearchBudget budget(kPositionsForALoneHero, time_);
    stage.is_rated = solve({*arrival.stage, start}, budget).answer == Answer::Impossible;
    if (stage.is_rated) return;
  }
  const std::optional<Difficulty> rating =
      rate_difficulty(Simplified({*arrival.stage, start}).problem(), time_);
  stage.difficulty = rating.value_or(stage.difficulty);
  stage.is_rated = rating.has_value();
}

}  // namespace grotto

#include "check/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <map>

#include "check/game_search.hpp"
#include "check/leg_check.hpp"
#include "check/stored_proofs.hpp"

namespace grotto {
namespace {

// The first round of searching, for all legs together. It is brief, so that even a short time sees every leg.
constexpr std::int64_t kPositionsForAllAtFirst = 32'000;
constexpr std::int64_t kFewestPositionsForALeg = 2'000;
// The first full try at proving par. The quick try has failed by then, so this is ten times as long.
constexpr std::int64_t kPositionsForParAtFirst = 600'000;

// A search starts again in each round, so the earlier ones together take a third as long as the last.
std::int64_t for_next_round(std::int64_t positions) {
  return std::min(4 * positions, SearchBudget::kUnlimited / 8);
}

// Shares one budget between the legs of a game, in rounds that grow. A hard leg so takes no more than the
// others have been offered, and what an easy one does not use is left for the rest.
class Checker {
 public:
  Checker(const std::vector<GameLeg>& legs, int floors, ParEffort effort, SearchBudget& budget,
          SearchBudget& time)
      : budget_(budget), time_(time) {
    for (const GameLeg& leg : legs) checks_.emplace_back(leg.campaign, floors, effort, time);
  }

  void play_stored_proofs() {
    for (LegCheck& check : checks_) check.play_stored_proof();
  }

  void search_undecided(int threads) {
    std::int64_t positions = std::max(kFewestPositionsForALeg, kPositionsForAllAtFirst / std::ssize(checks_));
    for (std::int64_t searched = 0;; positions = for_next_round(positions)) {
      // The first round runs even if the budget is over, since some legs are decided at a glance.
      const std::int64_t before = spent();
      for (LegCheck& check : checks_) {
        if (check.is_undecided() && (searched == 0 || !budget_.is_over())) {
          SearchBudget part(is_last_at_work(check) ? SearchBudget::kUnlimited : positions, budget_);
          check.search(part, threads);
        }
      }
      searched += 1 + spent() - before;
      if (!budget_.spend(0) || std::none_of(checks_.begin(), checks_.end(), is_undecided)) return;

      // A leg that no search can decide would use up the whole budget. So that the others still get their par
      // and rating, a third of the work goes to those between rounds.
      follow_up(searched / 2, false);
    }
  }

  void finish() { follow_up(SearchBudget::kUnlimited, true); }

  std::vector<Report> reports() const {
    std::vector<Report> reports;
    reports.reserve(checks_.size());
    for (const LegCheck& check : checks_) reports.push_back(check.report());
    return reports;
  }

 private:
  using Task = LegCheck::Task;

  static bool is_undecided(const LegCheck& check) { return check.is_undecided(); }

  std::int64_t spent() const { return budget_.progress().positions + time_.progress().positions; }

  bool is_last_at_work(const LegCheck& check) const {
    return std::all_of(checks_.begin(), checks_.end(), [&](const LegCheck& other) {
      return &other == &check || other.next_task() == Task::None;
    });
  }

  // Does each task for every leg before the next task for any, until all such work has cost `allowance`. A
  // leg that is undecided waits for the final call.
  void follow_up(std::int64_t allowance, bool is_final) {
    for (const Task task : {Task::Warn, Task::Shorten, Task::Rate}) {
      for (LegCheck& check : checks_) {
        if (followed_up_ >= allowance) return;
        if (check.next_task() != task || (check.is_undecided() && !is_final)) continue;
        do_next_task(check, SearchBudget::kUnlimited);
        if (check.next_task() == Task::ProvePar) par_queue_.emplace(kPositionsForParAtFirst, &check);
      }
    }
    // Proofs of par take turns in the same way as searches.
    while (!par_queue_.empty() && followed_up_ < allowance && budget_.spend(0)) {
      const auto [positions, check] = *par_queue_.begin();
      par_queue_.erase(par_queue_.begin());
      do_next_task(*check, is_last_at_work(*check) ? SearchBudget::kUnlimited : positions);
      if (check->next_task() == Task::ProvePar) par_queue_.emplace(for_next_round(positions), check);
    }
  }

  void do_next_task(LegCheck& check, std::int64_t positions) {
    const std::int64_t before = spent();
    SearchBudget part(positions, budget_);
    // Every leg gets its warnings whatever its verdict, so that work does not count against the allowance.
    const bool counts = check.next_task() != Task::Warn;
    check.do_next_task(part);
    if (counts) followed_up_ += spent() - before;
  }

  SearchBudget& budget_;
  SearchBudget& time_;
  std::deque<LegCheck> checks_;
  // The legs whose par is still open, by what their next try may cost.
  std::multimap<std::int64_t, LegCheck*> par_queue_;
  std::int64_t followed_up_ = 0;
};

// A row for each stage of a leg that was not won. Only the one that stopped the hero has a verdict of its
// own.
void add_rows_of_failure(const GameLeg& leg, Verdict verdict, std::vector<StageReport>& rows) {
  // The leg counts its stages from 1, and the game does not.
  if (const std::string start = fmt::format("stage {}: ", verdict.stage_index + 1);
      verdict.reason.starts_with(start))
    verdict.reason.erase(0, start.size());
  verdict.stage_index += leg.first;
  int index = leg.first;
  for (const Board& board : leg.campaign.game().boards) {
    Verdict beside = Verdict::unknown(
        fmt::format("it shares its supplies with stage {}, which was not won", verdict.stage_index + 1));
    beside.stage_index = index;
    rows.push_back(
        {.name = board.credits.name, .verdict = index++ == verdict.stage_index ? verdict : beside});
  }
}

std::vector<std::string> renumbered(const GameLeg& leg, std::vector<std::string> broken_proofs) {
  for (int index = static_cast<int>(leg.campaign.game().boards.size()); index-- > 0;)
    std::replace(broken_proofs.begin(), broken_proofs.end(), broken_proof_note(index),
                 broken_proof_note(leg.first + index));
  return broken_proofs;
}

void add_new(std::vector<std::string>& notes, const std::vector<std::string>& more) {
  for (const std::string& note : more) {
    if (std::find(notes.begin(), notes.end(), note) == notes.end()) notes.push_back(note);
  }
}

}  // namespace

Difficulty Report::difficulty() const {
  Difficulty hardest;
  for (const StageReport& stage : stages)
    hardest = stage.difficulty.points >= hardest.points ? stage.difficulty : hardest;
  return hardest;
}

int Report::unrated() const {
  return static_cast<int>(std::count_if(stages.begin(), stages.end(), [](const StageReport& stage) {
    return stage.verdict.answer == Answer::Beatable && !stage.is_rated;
  }));
}

Report joined(const std::vector<GameLeg>& legs, std::vector<Report> reports) {
  if (legs.size() == 1) return std::move(reports.front());
  Report whole{
      .verdict = Verdict::beatable({}), .from_stored_proof = true, .is_par_proved = true, .has_legs = true};
  for (std::size_t leg = 0; leg < legs.size(); ++leg) {
    const Report& part = reports[leg];
    whole.from_stored_proof = whole.from_stored_proof && part.from_stored_proof;
    whole.is_par_proved = whole.is_par_proved && part.is_par_proved;
    whole.falls += part.falls;
    add_new(whole.broken_proofs, renumbered(legs[leg], part.broken_proofs));
    add_new(whole.rule_warnings, part.rule_warnings);
    whole.stages.insert(whole.stages.end(), part.stages.begin(), part.stages.end());
    const Answer answer = part.verdict.answer;
    if (answer != Answer::Beatable) add_rows_of_failure(legs[leg], part.verdict, whole.stages);

    // The first stage that is impossible speaks for the game, or else the first that is unknown.
    if (answer == Answer::Beatable && whole.verdict.answer == Answer::Beatable) {
      whole.verdict.moves.insert(whole.verdict.moves.end(), part.verdict.moves.begin(),
                                 part.verdict.moves.end());
      whole.party_moves.insert(whole.party_moves.end(), part.party_moves.begin(), part.party_moves.end());
    } else if (whole.verdict.answer == Answer::Beatable ||
               (whole.verdict.answer == Answer::Unknown && answer == Answer::Impossible)) {
      const std::size_t first_row = whole.stages.size() - legs[leg].campaign.game().boards.size();
      whole.verdict = whole.stages.at(first_row + to_index(part.verdict.stage_index)).verdict;
      whole.verdict.reason = fmt::format("stage {}: {}", whole.verdict.stage_index + 1, whole.verdict.reason);
      whole.party_moves.clear();
    }
  }
  return whole;
}

Report check_campaign(const Campaign& campaign, int floors, SearchBudget& budget, int threads,
                      const CheckOptions& options) {
  SearchBudget time(SearchBudget::kUnlimited, options.may_finish);
  std::vector<GameLeg> legs;
  std::optional<Checker> checker;
  try {
    // Step 1. Split the game at each stage that starts afresh. Those legs can be judged alone, so one that is
    // hard or impossible does not hide the verdicts of the rest.
    legs = legs_of(campaign.watched_by([&] { stop_if_over(time); }));
    Checker& check = checker.emplace(legs, floors, options.par, budget, time);

    // Step 2. Play the stored proofs. A leg whose proof still wins needs no search.
    check.play_stored_proofs();

    // Step 3. Search the other legs, until all are decided or the budget is over.
    check.search_undecided(threads);

    // Step 4. Give the verdict now, since what follows can take far longer and cannot change it.
    if (options.on_verdict) options.on_verdict(joined(legs, check.reports()).verdict);

    // Step 5. Collect warnings, shorten each win, rate each stage and try to prove par.
    check.finish();
  } catch (const OutOfTime&) {
    // Any step may run out of time. What was settled by then is still reported.
  }
  return checker ? joined(legs, checker->reports()) : Report{.verdict = Verdict::unknown("the time ran out")};
}

}  // namespace grotto

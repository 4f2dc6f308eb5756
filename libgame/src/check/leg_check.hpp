#pragma once

#include <optional>

#include "check/par_search.hpp"
#include "check/report.hpp"

namespace grotto {

// The check of one leg of a game, in steps, so that several can share their time. Any step may throw
// OutOfTime, and the report then holds what was settled before.
class LegCheck {
 public:
  // `time` is for all but searching.
  LegCheck(const Campaign& leg, int floors, ParEffort effort, SearchBudget& time);
  LegCheck(const LegCheck&) = delete;
  LegCheck& operator=(const LegCheck&) = delete;

  void play_stored_proof();

  // Whether a longer search could give the verdict.
  bool is_undecided() const { return is_undecided_; }
  void search(SearchBudget& budget, int threads);

  // What follows the verdict, in the order in which it is done.
  enum class Task : std::uint8_t { Warn, Shorten, Rate, ProvePar, None };
  Task next_task() const { return next_task_; }
  // Only a proof of par that runs out of budget is left to be done again.
  void do_next_task(SearchBudget& budget);

  const Report& report() const { return report_; }

 private:
  bool is_won() const { return report_.verdict.answer == Answer::Beatable; }
  bool is_for_a_party() const { return campaign_.setup().party > 1; }
  bool has_one_stage() const;
  std::optional<std::vector<StageReport>> play_through(Moves& moves) const;
  void take_win(Moves moves);
  void take_party_finding(SearchBudget& budget);
  void take_shorter_win(const ParSearch& par);
  void shorten(SearchBudget& budget);
  void rate();
  void rate_stage(StageReport& stage, const RunState& arrival);

  Campaign campaign_;
  int floors_;
  ParEffort effort_;
  SearchBudget& time_;
  RunState start_;
  GameProblem goal_{campaign_, start_};
  Report report_{.verdict = Verdict::unknown("the time ran out")};
  bool is_undecided_ = true;
  Task next_task_ = Task::Warn;
  // The win that `par_` works on. It goes into the report once its steps have been counted.
  Moves shortest_;
  std::optional<ParSearch> par_;
  std::vector<RunState> party_arrivals_;
};

}  // namespace grotto

#pragma once

#include "check/game_problem.hpp"
#include "solve/problem.hpp"
#include "solve/search/exhaustive.hpp"

namespace grotto {

// A whole run for exhaustive search, with doors in both directions, portals and the pet.
class RunWorld {
 public:
  using State = RunState;
  using Stored = RunState;
  using Move = Action;

  explicit RunWorld(const GameProblem& goal);

  void list(const State& run, std::vector<Action>& actions) const;
  StepResult play(State& run, Action action);
  std::uint64_t key(const State& run) const;
  static Stored store(const State& run) { return run; }
  static void load(Stored& stored, State& run) { run = std::move(stored); }
  static std::optional<int> least_steps(const State&) { return 0; }
  std::int64_t last_cost() const { return rule_cost(work_); }
  // At worst a position shares none of its boards.
  static std::size_t bytes(const State& run) { return run.board.bytes() + run.seen.kept_bytes(); }

 private:
  int highest_depth_that_matters(const State& run) const;

  const GameProblem& goal_;
  bool counts_steps_;
  Workspace work_;
};

}  // namespace grotto

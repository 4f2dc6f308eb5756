#pragma once

#include "solve/bounds/impossibility.hpp"
#include "solve/bounds/step_bound.hpp"
#include "solve/problem.hpp"
#include "solve/search/exhaustive.hpp"
#include "solve/search/packed_state.hpp"

namespace grotto {

// One board, for exhaustive search.
class BoardWorld {
 public:
  using State = BoardState;
  using Stored = PackedState;
  using Move = Action;

  explicit BoardWorld(const Problem& problem) : problem_(problem), bound_(problem) {}

  void list(const State& state, std::vector<Action>& actions) const {
    list_actions(problem_.stage, state, actions);
  }
  std::uint64_t key(const State& state) const { return search_key(problem_.stage, state); }
  static std::size_t bytes(const State& state) { return state.bytes(); }
  static std::size_t bytes(const Stored& stored) { return stored.bytes(); }
  Stored store(const State& state) const { return {state, problem_.start}; }
  void load(const Stored& stored, State& state) const { stored.unpack(problem_.start, state); }
  // No win is nearer than this. Nothing if there is none.
  std::optional<int> least_steps(const State& state) { return bound_.least_steps(state); }

  std::int64_t last_cost() const { return rule_cost(work_); }

  StepResult play(State& state, Action action) {
    step(problem_.stage, state, action, work_);
    if (state.outcome == Outcome::Retreated && problem_.retreat == Retreat::Returns) {
      const Kit kit = state.leader().kit;
      lift_heroes(state);
      return_heroes(problem_.stage, state, std::span(&kit, 1));
    }
    if (problem_.is_solved(state)) return StepResult::Won;
    return leader_plays(state) && loot_may_suffice(problem_.stage, state) ? StepResult::Open
                                                                          : StepResult::Lost;
  }

 private:
  Problem problem_;
  StepBound bound_;
  Workspace work_;
};

}  // namespace grotto

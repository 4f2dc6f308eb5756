#pragma once

#include "solve/exhaustive.hpp"
#include "solve/obstacles.hpp"
#include "solve/problem.hpp"

namespace grotto {

// One board, for exhaustive search.
class BoardWorld {
 public:
  using State = BoardState;

  explicit BoardWorld(const Problem& problem) : problem_(problem) {}

  void list(const State& state, std::vector<Action>& actions) const {
    list_actions(problem_.stage, state, actions);
  }
  std::uint64_t key(const State& state) const { return search_key(problem_.stage, state); }
  static std::size_t bytes(const State& state) { return state.bytes(); }

  Fate play(State& state, Action action) {
    step(problem_.stage, state, action, work_);
    if (state.outcome == Outcome::Retreated && problem_.retreat == Retreat::Returns) {
      const Kit kit = state.leader().kit;
      lift_heroes(state);
      return_heroes(problem_.stage, state, std::span(&kit, 1));
    }
    if (problem_.is_solved(state)) return Fate::Won;
    return state.outcome == Outcome::Playing && loot_may_suffice(problem_.stage, state) ? Fate::Open
                                                                                        : Fate::Lost;
  }

 private:
  const Problem& problem_;
  Workspace work_;
};

}  // namespace grotto

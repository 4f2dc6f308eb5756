#pragma once

#include <vector>
#include "solve/search/board_world.hpp"

namespace grotto {

bool has_hero_who_is(Presence presence, const BoardState& state);

// One board with every combination of the heroes' actions, for exhaustive search. The party keeps its size:
// nobody joins or leaves it.
class PartyWorld : public BoardWorld {
 public:
  using Move = PartyMove;

  // `has_tried_all` is cleared once a position has had too many combinations to list. From then on a search
  // can still find a win, but proves nothing.
  PartyWorld(const Problem& problem, bool& has_tried_all)
      : BoardWorld(problem), stage_(problem.stage), has_tried_all_(has_tried_all) {}

  void list(const State& state, PartyMoves& moves);
  std::uint64_t key(const State& state) const;
  StepResult play(State& state, const PartyMove& move);
  std::int64_t last_cost() const { return 1 + rule_cost(work_); }

 private:
  const Stage& stage_;
  bool& has_tried_all_;
  Workspace work_;
  std::array<Moves, kMaxHeroes> choices_;
};

}  // namespace grotto

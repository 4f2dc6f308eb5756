#pragma once

#include "campaign/run_state.hpp"
#include "solve/exhaustive.hpp"

namespace grotto {

// Whether the run has got out of stage `last_index`.
inline bool has_cleared(const RunState& run, int last_index) {
  const bool is_elsewhere = run.world && run.world->floor.dungeon != 0;
  return run.status == Status::Won || (!is_elsewhere && run.stage_index > last_index);
}

// A whole run, doors in both directions included, for exhaustive search.
class RunWorld {
 public:
  using State = RunState;

  RunWorld(const Campaign& campaign, int last_index) : campaign_(campaign), last_index_(last_index) {}

  static void list(const State& run, std::vector<Action>& actions);
  Fate play(State& run, Action action);
  std::uint64_t key(const State& run) const;
  std::size_t bytes(const State& run) const;

 private:
  const Campaign& campaign_;
  int last_index_;
  Workspace work_;
};

}  // namespace grotto

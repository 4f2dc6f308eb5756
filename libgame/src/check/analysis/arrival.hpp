#pragma once

#include <memory>
#include <vector>
#include "campaign/run_state.hpp"
#include "check/report.hpp"

namespace grotto {

// A stage, and a hero who comes to it.
struct Arrival {
  std::shared_ptr<const Stage> stage;
  // What the stage was made with, so that it can be made again with a change.
  Overrides settings;
  Kit kit;
  std::vector<Character> characters;
  // Whether the hero's things come from earlier stages.
  bool is_carrying = false;
  // Moves that may win it: the best that are known, and the author's own.
  Moves known;
  Moves intended;
  // Whether `known` has been seen to win from this very start.
  bool is_known_to_win = false;

  BoardState start(const Stage& on) const { return on.begin(std::span(&kit, 1), characters); }
  BoardState start() const { return start(*stage); }
};

// One for each stage of a game that has been checked, or for each floor that its win visits. On drawn stages
// the hero brings as much as a search can find a way to keep. `budget` is for that search, and all other work
// stops once `may_finish` says no.
std::vector<Arrival> arrivals_of(const Campaign& campaign, const Report& report, SearchBudget& budget,
                                 const KeepGoing& may_finish = {});

}  // namespace grotto

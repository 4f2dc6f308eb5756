#pragma once

#include <optional>
#include <string>
#include <vector>
#include "play/run_store.hpp"
#include "run/replay.hpp"

namespace grotto {

// One way through a stage.
struct Clearing {
  int steps = 0;
  std::optional<int> par{};
  // By a hint or the solution. Undo is no help here, since the steps that count were all the player's.
  bool is_helped = false;

  bool is_in_par() const { return !is_helped && par && steps <= *par; }
  bool beats(const Clearing& other) const {
    return std::pair(is_helped, steps) < std::pair(other.is_helped, other.steps);
  }
};

// A player's best on each drawn stage of a game. A stage is known by how it is drawn and set, so an edit to
// another leaves its best alone. Calls throw as the store's do.
class Bests {
 public:
  // Refers to both.
  Bests(RunStore& store, const Campaign& campaign) : store_(store), campaign_(campaign) {}

  // One for each stage.
  std::vector<std::optional<Clearing>> all();
  std::optional<Clearing> of(int stage_index);
  Replay replay(int stage_index);
  // For the stage that the run has just left, having come to it as `arrival`.
  void keep(const Clearing& clearing, const RunState& arrival, const Run& run);

 private:
  std::string name_for(std::string_view kind, int stage_index) const;

  RunStore& store_;
  const Campaign& campaign_;
};

// "Cleared in 14 steps; par 12; your best is 13."
std::string clearing_in_words(const Clearing& clearing, const std::optional<Clearing>& best_before);
// "solved in 13, par 12", or "in par, 12"
std::string best_in_words(const Clearing& best);
// "3 of 8 solved, 2 in par". Empty if none is.
std::string progress_in_words(const std::vector<std::optional<Clearing>>& bests);

}  // namespace grotto

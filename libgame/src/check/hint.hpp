#pragma once

#include <memory>
#include <optional>

#include "check/game_search.hpp"
#include "solve/verdict.hpp"

namespace grotto {

struct Advice {
  // If beatable, its moves lead out of the present stage, and the first is the hint.
  Verdict verdict;
  // If not: the latest step of the run that is known to be winnable, if any is.
  std::optional<int> rewind_to;
};

// Gives hints for one campaign. It remembers the ways that it has found, so a player who follows a hint gets
// the next one at once. Use it from one thread at a time.
class Advisor {
 public:
  explicit Advisor(std::shared_ptr<const Campaign> campaign) : campaign_(std::move(campaign)) {}

  // `history` is the run's moves so far. Returns within a few seconds by itself, or when `keep_going` says
  // no.
  Advice advise(const Moves& history, const KeepGoing& keep_going);

 private:
  struct Way {
    // From the start of the run.
    Moves moves;
    // It gets farther, but no win was found beyond it.
    bool is_partial = false;
  };

  struct Finding {
    Verdict verdict;
    bool is_partial = false;
    // It is unknown, and all that could be reached had been seen before.
    bool goes_in_circles = false;
  };

  static Finding search_onward(const GameProblem& goal, std::int64_t positions, const KeepGoing& keep_going);
  Finding search_after(const Moves& history, int steps, std::int64_t positions, const KeepGoing& keep_going);
  std::optional<int> last_winnable(const Moves& history, bool takes_partial, const KeepGoing& keep_going);

  std::shared_ptr<const Campaign> campaign_;
  std::vector<Way> known_ways_;
};

}  // namespace grotto

#pragma once

#include "solve/par.hpp"
#include "solve/verdict.hpp"

namespace grotto {

// The search for the shortest win of one problem, in rounds that are given more and more positions.
struct BestWin {
  // Takes the moves if they win, and are shorter than the best so far.
  void offer(const Problem& problem, Moves moves, SearchBudget& budget);
  // Looks for any win, unless the verdict is known.
  void decide(const Problem& problem, std::int64_t positions, SearchBudget& budget, int threads = 1);
  // The same, and then for a shorter one.
  void improve(const Problem& problem, std::int64_t positions, SearchBudget& budget, int threads = 1);

  bool is_won() const { return verdict.answer == Answer::Beatable; }
  std::size_t par() const { return verdict.moves.size(); }
  // Whether another round could tell more.
  bool can_improve() const {
    return verdict.answer == Answer::Unknown || (is_won() && !is_proved && !is_too_large);
  }

  Verdict verdict = Verdict::unknown("the time ran out");
  bool is_proved = false;
  bool is_too_large = false;
  bool is_shortened = false;
};

}  // namespace grotto

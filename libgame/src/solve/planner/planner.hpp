#pragma once

#include <deque>
#include <optional>
#include "solve/planner/piece_search.hpp"
#include "solve/search/exhaustive.hpp"

namespace grotto {

// Searches a model from both ends, until one search arrives or the two meet. It can be paused
// and resumed.
class Planner {
 public:
  // Planners of different `variant` prefer other positions.
  explicit Planner(PieceModel model, int variant = 0);
  Planner(const Planner&) = delete;
  Planner& operator=(const Planner&) = delete;

  // Won means that there is a plan, which has yet to be played.
  SearchStatus search(SearchBudget& budget);
  const Moves& plan() const { return plan_; }
  // How many different positions it has come to.
  std::int64_t positions() const { return positions_; }

 private:
  struct Side {
    PieceSearch search;
    bool is_backward = false;
  };

  void advance(Side& side);
  void adopt(const std::vector<PieceMove>& forward, const std::vector<PieceMove>& backward);

  PieceModel model_;
  std::optional<PieceModel> reversed_;
  std::deque<Side> sides_;
  SearchStatus finding_ = SearchStatus::Unfinished;
  Moves plan_;
  std::int64_t positions_ = 0;
};

}  // namespace grotto

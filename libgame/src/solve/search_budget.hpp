#pragma once

#include <atomic>
#include <cstdint>
#include <limits>
#include <mutex>

#include "solve/verdict.hpp"

namespace grotto {

// A large position costs its copying, and a heuristic the cells that it looks at, so that a budget means
// about the same time on any board.
inline constexpr std::size_t kBytesToAPosition = 16384;
inline constexpr std::int64_t kCellsToAPosition = 64;

// Counts the positions that searches look at, and tells them when to stop. Threads may share one.
// With one thread and no callback, a search does exactly the same on every machine.
class SearchBudget {
 public:
  static constexpr std::int64_t kUnlimited = std::numeric_limits<std::int64_t>::max();

  explicit SearchBudget(std::int64_t positions, KeepGoing keep_going = {}, int patience = 1)
      : limit_(positions), keep_going_(std::move(keep_going)), patience_(patience) {}
  // A part of a larger budget, which is charged for it.
  SearchBudget(std::int64_t positions, SearchBudget& whole)
      : limit_(positions), patience_(whole.patience_), whole_(&whole) {}

  // False once it is time to stop.
  bool spend(std::int64_t positions);
  void note_collected(int collected, int required);
  void stop() { stopped_ = true; }
  // Asks the callback. Unlike a part's running out of positions this is final, so work may be dropped half
  // done.
  bool is_cancelled();

  bool is_over() const { return stopped_ || (whole_ != nullptr && whole_->is_over()); }
  // How many times the usual time there is. With more, a proof of par goes on where it would give up.
  int patience() const { return patience_; }
  Progress progress() const { return {spent_, collected_, required_}; }

 private:
  std::int64_t limit_;
  KeepGoing keep_going_;
  int patience_;
  SearchBudget* whole_ = nullptr;
  std::mutex asking_;
  std::atomic<std::int64_t> spent_ = 0;
  std::atomic<int> collected_ = 0;
  std::atomic<int> required_ = 0;
  std::atomic<bool> stopped_ = false;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace grotto

#pragma once

#include <atomic>
#include <cstdint>
#include <limits>
#include <mutex>

#include "solve/verdict.hpp"

namespace grotto {

// Counts the positions that searches look at, and tells them when to stop. Threads may share one.
// With one thread and no callback, a search does exactly the same on every machine.
class Effort {
 public:
  static constexpr std::int64_t kUnlimited = std::numeric_limits<std::int64_t>::max();

  explicit Effort(std::int64_t positions, KeepGoing keep_going = {})
      : limit_(positions), keep_going_(std::move(keep_going)) {}
  // A part of a larger effort, which is charged for it.
  Effort(std::int64_t positions, Effort& whole) : limit_(positions), whole_(&whole) {}

  // False once it is time to stop.
  bool spend(std::int64_t positions);
  void note_collected(int collected, int required);
  void stop() { stopped_ = true; }

  bool is_over() const { return stopped_ || (whole_ != nullptr && whole_->is_over()); }
  Progress progress() const { return {spent_, collected_, required_}; }

 private:
  std::int64_t limit_;
  KeepGoing keep_going_;
  Effort* whole_ = nullptr;
  std::mutex asking_;
  std::atomic<std::int64_t> spent_ = 0;
  std::atomic<int> collected_ = 0;
  std::atomic<int> required_ = 0;
  std::atomic<bool> stopped_ = false;
};

}  // namespace grotto

#pragma once

#include <sys/resource.h>

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <mutex>
#include <optional>
#include <utility>

#include "solve/search_budget.hpp"

namespace grotto::editor {

inline constexpr std::chrono::seconds kTimeLimit{10};

// Runs one job at a time on another thread. A new job supersedes the earlier ones, without waiting for them.
template <typename Result>
class Background {
 public:
  // The budget runs out when the job is superseded, or has had its time.
  using Job = std::function<Result(SearchBudget&)>;

  Background() = default;
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  ~Background() { cancel(); }

  void start(Job job) {
    cancel();
    waiting_ = std::move(job);
    launch_waiting();
  }

  void cancel() {
    superseded_ = true;
    waiting_ = nullptr;
  }

  // Until every job has ended. The latest result is left for `take`.
  void wait() {
    if (waiting_ && running_.valid()) running_.get();
    launch_waiting();
    if (running_.valid()) running_.wait();
  }

  bool is_busy() const { return running_.valid() || waiting_ != nullptr; }

  // For a job to hand over what it has so far.
  void publish(Result interim) {
    const std::lock_guard lock(mutex_);
    interim_ = std::move(interim);
  }

  // Whether `take` has something to do.
  bool has_news() const {
    const std::lock_guard lock(mutex_);
    return interim_ || has_ended();
  }

  // The latest result of the latest job, once. Never waits for the job.
  std::optional<Result> take() {
    const std::lock_guard lock(mutex_);
    std::optional<Result> result = std::exchange(interim_, std::nullopt);
    if (has_ended()) result = running_.get();
    if (superseded_) result.reset();
    launch_waiting();
    return result;
  }

 private:
  static constexpr int kNiceness = 10;

  bool has_ended() const {
    return running_.valid() && running_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }

  void launch_waiting() {
    if (running_.valid() || !waiting_) return;
    // No job is running, so none can be publishing.
    interim_.reset();
    superseded_ = false;
    running_ = std::async(std::launch::async, [this, job = std::exchange(waiting_, nullptr)] {
      // On Linux this lowers only the calling thread, so that keys come first on a busy machine.
      ::setpriority(PRIO_PROCESS, 0, kNiceness);
      const auto deadline = std::chrono::steady_clock::now() + kTimeLimit;
      SearchBudget budget(SearchBudget::kUnlimited, [&](const Progress&) {
        return !superseded_ && std::chrono::steady_clock::now() < deadline;
      });
      return job(budget);
    });
  }

  std::atomic<bool> superseded_ = false;
  Job waiting_;
  mutable std::mutex mutex_;
  std::optional<Result> interim_;
  // Last, since its destructor waits for the job.
  std::future<Result> running_;
};

}  // namespace grotto::editor

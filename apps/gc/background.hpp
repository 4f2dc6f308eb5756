#pragma once

#include <sys/resource.h>

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <utility>

#include "solve/effort.hpp"

namespace grotto::editor {

// How often a screen looks for the result of a job.
inline constexpr std::chrono::milliseconds kGlance{50};

// Runs one job at a time on another thread. A new job supersedes the earlier ones, without waiting for them.
template <typename Result>
class Background {
 public:
  // The effort runs out when the job is superseded, or has had its time.
  using Job = std::function<Result(Effort&)>;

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

  // The result of the latest job, once. Never waits.
  std::optional<Result> take() {
    std::optional<Result> result;
    if (running_.valid() && running_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
      result = running_.get();
    if (superseded_) result.reset();
    launch_waiting();
    return result;
  }

 private:
  static constexpr std::chrono::seconds kTimeLimit{10};
  static constexpr int kNiceness = 10;

  void launch_waiting() {
    if (running_.valid() || !waiting_) return;
    superseded_ = false;
    running_ = std::async(std::launch::async, [this, job = std::exchange(waiting_, nullptr)] {
      // On Linux this lowers only the calling thread, so that keys come first on a busy machine.
      ::setpriority(PRIO_PROCESS, 0, kNiceness);
      const auto deadline = std::chrono::steady_clock::now() + kTimeLimit;
      Effort effort(Effort::kUnlimited, [&](const Progress&) {
        return !superseded_ && std::chrono::steady_clock::now() < deadline;
      });
      return job(effort);
    });
  }

  std::atomic<bool> superseded_ = false;
  Job waiting_;
  // Last, since its destructor waits for the job.
  std::future<Result> running_;
};

}  // namespace grotto::editor

#include "gc/commands/timed_check.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <thread>

#include "base/text.hpp"
#include "check/game_search.hpp"
#include "gc/commands/commands.hpp"

namespace grotto {
namespace {

using Seconds = std::chrono::duration<double>;
constexpr double kDefaultSeconds = 10;
// After the search has stopped, for playing proofs and rating. It lets --time 0 answer from a stored proof.
constexpr Seconds kGrace{0.75};

// One line that rewrites itself, and is gone at the end.
class ProgressLine {
 public:
  explicit ProgressLine(const std::string& label) : label_(printable(label)) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() {
    if (width_ > 0) std::fprintf(stderr, "\r%*s\r", static_cast<int>(width_), "");
  }

  void update(Seconds elapsed, const Progress& progress) {
    if (!visible_ || elapsed < next_) return;
    next_ = elapsed + Seconds(0.25);
    const std::string line =
        fmt::format("{}: searching, {:.0f} s, {} positions, best {} of {}", label_, elapsed.count(),
                    progress.positions, progress.collected, progress.required);
    width_ = std::max(width_, line.size());
    fmt::print(stderr, "\r{:<{}}", line, width_);
  }

 private:
  std::string label_;
  bool visible_ = ::isatty(STDERR_FILENO) != 0;
  Seconds next_{0.25};
  std::size_t width_ = 0;
};

// Each thread reserves far more address space than it uses, which counts under `ulimit -v`.
int threads_that_fit(int wanted) {
  constexpr rlim_t kBytesToAThread = rlim_t{320} << 20U;
  rlimit space{};
  if (::getrlimit(RLIMIT_AS, &space) != 0) return wanted;
  return static_cast<int>(
      std::min(static_cast<rlim_t>(wanted), std::max<rlim_t>(space.rlim_cur / kBytesToAThread, 1)));
}

Seconds time_limit(const Arguments& arguments, const CheckPlan& plan) {
  return Seconds(arguments.seconds(kTimeFlag).value_or(kDefaultSeconds * plan.floors) * plan.shares);
}

int patience_of(const Arguments& arguments) {
  constexpr double kMostPatience = 10'000;
  const double seconds = arguments.seconds(kTimeFlag).value_or(kDefaultSeconds);
  return static_cast<int>(std::clamp(std::ceil(seconds / kDefaultSeconds), 1.0, kMostPatience));
}

}  // namespace

double shares_left(const Arguments& arguments, const CheckPlan& plan) {
  const Seconds limit = time_limit(arguments, plan);
  const Seconds elapsed = Stopwatch::now() - plan.began;
  return elapsed < limit ? plan.shares * (1 - elapsed / limit) : 0;
}

KeepGoing may_finish(const Arguments& arguments, const CheckPlan& plan) {
  return [began = plan.began, limit = time_limit(arguments, plan) + kGrace](const Progress&) {
    return Stopwatch::now() - began < limit;
  };
}

std::function<void()> checkpoint_for(const Arguments& arguments, const CheckPlan& plan) {
  return [has_time = may_finish(arguments, plan)] {
    if (!has_time({})) throw OutOfTime();
  };
}

void run_search(const std::string& label, const Arguments& arguments, const CheckPlan& plan,
                const std::function<void(SearchBudget&, int)>& search) {
  const Seconds limit = time_limit(arguments, plan);
  const auto threads = static_cast<int>(
      arguments.whole_number(kThreadsFlag, 1, 1024).value_or(std::thread::hardware_concurrency()));
  ProgressLine line(label);
  SearchBudget budget(
      SearchBudget::kUnlimited,
      [&](const Progress& progress) {
        const Seconds elapsed = Stopwatch::now() - plan.began;
        line.update(elapsed, progress);
        return elapsed < limit;
      },
      patience_of(arguments));
  search(budget, threads_that_fit(threads));
}

Report run_check(const Campaign& campaign, const std::string& label, const Arguments& arguments,
                 const CheckPlan& plan) {
  Report report;
  run_search(label, arguments, plan, [&](SearchBudget& budget, int threads) {
    report = check_campaign(campaign, plan.floors, budget, threads, {may_finish(arguments, plan), plan.par});
  });
  return report;
}

}  // namespace grotto

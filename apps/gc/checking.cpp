#include "gc/checking.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "base/text.hpp"
#include "check/chain.hpp"
#include "gc/commands.hpp"

namespace grotto {
namespace {

using Seconds = std::chrono::duration<double>;
constexpr double kDefaultSeconds = 10;
constexpr Size kExcerpt{72, 26};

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

}  // namespace

Report run_check(const Campaign& campaign, int floors, const std::string& label, const Arguments& arguments) {
  const Seconds limit(arguments.seconds(kTimeFlag).value_or(kDefaultSeconds * floors));
  const auto threads = static_cast<int>(
      arguments.whole_number(kThreadsFlag, 1, 1024).value_or(std::thread::hardware_concurrency()));
  ProgressLine line(label);
  const auto began = std::chrono::steady_clock::now();
  Effort effort(Effort::kUnlimited, [&](const Progress& progress) {
    const Seconds elapsed = std::chrono::steady_clock::now() - began;
    line.update(elapsed, progress);
    return elapsed < limit;
  });
  return check_campaign(campaign, floors, effort, threads_that_fit(threads));
}

std::string marked_board(const Campaign& campaign, const Verdict& verdict) {
  if (verdict.marks.empty()) return "";
  const Board& board =
      (campaign.is_world() ? floor_at_first_sight(campaign, verdict.dungeon, verdict.stage_index + 1)
                           : campaign.stage(verdict.stage_index))
          ->board;
  const std::vector<std::string> rows = glyph_rows(board);
  const auto first_shown = [](int mark, int extent, int shown) {
    return std::clamp(mark - shown / 2, 0, std::max(0, extent - shown));
  };
  const Point corner{first_shown(verdict.marks[0].x, board.grid.width(), kExcerpt.width),
                     first_shown(verdict.marks[0].y, board.grid.height(), kExcerpt.height)};
  std::string carets(slot(kExcerpt.width), ' ');
  std::vector<bool> row_is_marked(rows.size());
  for (const Point mark : verdict.marks) {
    if (!kExcerpt.contains(mark - corner)) continue;
    carets[slot(mark.x - corner.x)] = '^';
    row_is_marked[slot(mark.y)] = true;
  }
  std::string picture;
  for (int y = corner.y; y < std::min(corner.y + kExcerpt.height, board.grid.height()); ++y) {
    picture += fmt::format("{:>5} {}{}\n", y + 1, rows[slot(y)].substr(slot(corner.x), slot(kExcerpt.width)),
                           row_is_marked[slot(y)] ? " <" : "");
  }
  return picture + fmt::format("      {}\n", trim_end(carets));
}

}  // namespace grotto

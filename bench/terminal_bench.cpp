#include <benchmark/benchmark.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <stdexcept>

#include "base/files.hpp"

namespace grotto {
namespace {

// A room that fits 80x24. The hero runs laps, too healthy to die, with a monster after them.
constexpr std::string_view kTerminalRoom = R"(XXXXXXXXXXXXXXXXXXXX
XJ            o    X
X                  X
X                $ -
X                  X
X         s        X
XXXXXXXXXXXXXXXXXXXX
)";
constexpr std::string_view kTerminalLap = "dddddddsssqqqqqqqzzz";

// The real gp on a pseudo-terminal, with a folder of its own.
class PtyGame {
 public:
  explicit PtyGame(std::vector<std::string> words)
      : folder_(std::filesystem::temp_directory_path() /
                ("grotto-bench-" + std::to_string(::getpid()) + words.at(0))) {
    write_atomically(folder_ / "room.board", kTerminalRoom);
    started_ = std::chrono::steady_clock::now();
    winsize window{.ws_row = 24, .ws_col = 80, .ws_xpixel = 0, .ws_ypixel = 0};
    child_ = ::forkpty(&terminal_, nullptr, nullptr, &window);
    if (child_ < 0) throw std::runtime_error("cannot open a pseudo-terminal");
    if (child_ == 0) become_gp(std::move(words));
  }
  PtyGame(const PtyGame&) = delete;
  PtyGame& operator=(const PtyGame&) = delete;
  ~PtyGame() {
    ::kill(child_, SIGKILL);
    ::waitpid(child_, nullptr, 0);
    ::close(terminal_);
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  // In seconds since the start. The reminder of the keys is the last thing drawn.
  double await_first_frame() const {
    await("help");
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
  }

  // All that is drawn until this has been.
  std::string await(std::string_view text) const {
    std::string shown;
    while (shown.find(text) == std::string::npos) shown += await_output();
    return shown;
  }

  void press(char key) const {
    if (::write(terminal_, &key, 1) != 1) throw std::runtime_error("gp has gone");
  }

  std::size_t bytes_for(char key) const {
    press(key);
    return await_output().size() + drain();
  }

  std::size_t drain() const {
    std::size_t bytes = 0;
    while (const std::size_t more = output_within(kQuietMilliseconds).size()) bytes += more;
    return bytes;
  }

 private:
  static constexpr int kQuietMilliseconds = 10;
  static constexpr int kPatienceMilliseconds = 10'000;

  [[noreturn]] void become_gp(std::vector<std::string> words) const {
    std::filesystem::current_path(folder_);
    for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"}) ::setenv(name, folder_.c_str(), 1);
    ::setenv("TERM", "xterm-256color", 1);
    ::setenv("LC_ALL", "C.UTF-8", 1);
    ::unsetenv("NO_COLOR");
    if (words[0] != "join") words.insert(words.end(), {"--seed", "42", "--set", "health=99999"});
    words.insert(words.begin(), "gp");
    std::vector<char*> argv(words.size() + 1);
    std::transform(words.begin(), words.end(), argv.begin(), [](std::string& word) { return word.data(); });
    ::execv(GROTTO_BIN_DIR "/gp", argv.data());
    std::_Exit(1);
  }

  std::string output_within(int milliseconds) const {
    pollfd source{terminal_, POLLIN, 0};
    std::array<char, 4096> buffer{};
    const ssize_t count =
        ::poll(&source, 1, milliseconds) > 0 ? ::read(terminal_, buffer.data(), buffer.size()) : 0;
    return {buffer.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
  }

  std::string await_output() const {
    std::string output = output_within(kPatienceMilliseconds);
    if (output.empty()) throw std::runtime_error("gp drew nothing");
    return output;
  }

  Path folder_;
  std::chrono::steady_clock::time_point started_;
  int terminal_ = -1;
  pid_t child_ = -1;
};

void first_frame(benchmark::State& state, const char* level) {
  for ([[maybe_unused]] auto round : state) state.SetIterationTime(PtyGame({level}).await_first_frame());
}
BENCHMARK_CAPTURE(first_frame, board, "room.board")
    ->UseManualTime()
    ->Iterations(20)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(first_frame, endless, "endless")
    ->UseManualTime()
    ->Iterations(20)
    ->Unit(benchmark::kMillisecond);

void bytes_for_a_move(benchmark::State& state) {
  const PtyGame game({"room.board"});
  game.await_first_frame();
  game.drain();
  std::size_t moves = 0;
  std::size_t total = 0;
  std::size_t worst = 0;
  for ([[maybe_unused]] auto round : state) {
    const std::size_t bytes = game.bytes_for(kTerminalLap[moves++ % kTerminalLap.size()]);
    total += bytes;
    worst = std::max(worst, bytes);
  }
  state.counters["mean_bytes"] =
      benchmark::Counter(static_cast<double>(total), benchmark::Counter::kAvgIterations);
  state.counters["worst_bytes"] = static_cast<double>(worst);
}
BENCHMARK(bytes_for_a_move)->Iterations(96)->Unit(benchmark::kMillisecond);

// From a guest's key to its hero being drawn on the host's screen, once the host's own player has gone idle.
void guest_key_to_host_screen(benchmark::State& timer) {
  constexpr std::string_view kLine = "gp join ";
  const PtyGame host({"host", "room.board", "--set", "peaceful=true"});
  const std::string screen = host.await(kLine);
  const PtyGame guest({"join", screen.substr(screen.find(kLine) + kLine.size(), 19)});
  host.await("j2");
  guest.await("hero 2");
  guest.press('s');
  host.await("j2");
  double worst = 0;
  for (std::size_t count = 0; timer.KeepRunning(); ++count) {
    host.drain();
    guest.drain();
    const auto began = std::chrono::steady_clock::now();
    guest.press(count % 2 == 0 ? 'd' : 'q');
    host.await("j2");
    const double took = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    timer.SetIterationTime(took);
    worst = std::max(worst, took);
  }
  timer.counters["worst_ms"] = 1000 * worst;
}
BENCHMARK(guest_key_to_host_screen)->Iterations(100)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace grotto

#include <benchmark/benchmark.h>

#include "pty_program.hpp"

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

PtyProgram start_gp(std::vector<std::string> words) {
  if (words[0] != "join") words.insert(words.end(), {"--seed", "42", "--set", "health=99999"});
  words.insert(words.begin(), "gp");
  return {std::move(words), kTerminalRoom};
}

void first_frame(benchmark::State& state, const char* level) {
  for ([[maybe_unused]] auto round : state) state.SetIterationTime(start_gp({level}).await_first_frame());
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
  const PtyProgram game = start_gp({"room.board"});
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
  const PtyProgram host = start_gp({"host", "room.board", "--set", "peaceful=true"});
  const std::string screen = host.await(kLine);
  const PtyProgram guest = start_gp({"join", screen.substr(screen.find(kLine) + kLine.size(), 19)});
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

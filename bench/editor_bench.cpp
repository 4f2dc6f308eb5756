#include <benchmark/benchmark.h>

#include <thread>

#include "boards.hpp"
#include "formats/board_file.hpp"
#include "pty_program.hpp"

namespace grotto {
namespace {

// From a key to the first bytes of its frame, on a cave that keeps the solver busy. The pauses vary, so that
// keys land while the draft is being handed to the solver, and while the solver starts and searches.
void editor_key_to_screen(benchmark::State& timer) {
  constexpr std::array<std::string_view, 4> kKeys{"\x1b[C", "$", "\x1b[B", "X"};
  const PtyProgram editor({"gc", "room.board"}, write_board(bench::plain_cave({1024, 1024})));
  editor.await_first_frame();
  double worst = 0;
  for (std::size_t count = 0; timer.KeepRunning(); ++count) {
    std::this_thread::sleep_for(std::chrono::milliseconds(count * 37 % 600));
    editor.drain();
    const auto began = std::chrono::steady_clock::now();
    editor.type(kKeys[count % kKeys.size()]);
    editor.await_output();
    const double took = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    timer.SetIterationTime(took);
    worst = std::max(worst, took);
  }
  timer.counters["worst_ms"] = 1000 * worst;
}
BENCHMARK(editor_key_to_screen)->Iterations(100)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace grotto

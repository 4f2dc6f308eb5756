#include <benchmark/benchmark.h>

#include <thread>

#include <fmt/core.h>
#include <algorithm>
#include <vector>
#include "base/chance.hpp"
#include "boards.hpp"
#include "edit/tools/tools.hpp"
#include "formats/native/board_file.hpp"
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

// What a key costs the draft: the stroke, the mark of unsaved work, and the copy for its recovery record.
void draft_stroke(benchmark::State& timer) {
  Draft draft(bench::plain_cave({1024, 1024}));
  for (int count = 0; timer.KeepRunning(); ++count) {
    paint(draft, {1 + count % 1000, 1000}, {count / 1000 % 2 == 0 ? Tile::Egg : Tile::Wall});
    draft.end_step();
    benchmark::DoNotOptimize(draft.modified());
    benchmark::DoNotOptimize(draft.recorder());
  }
}
BENCHMARK(draft_stroke)->Unit(benchmark::kMillisecond);

// Only the cells that change are written, but each verdict differs from "Solving..." in all of these.
bool holds_a_verdict(std::string_view shown) {
  constexpr std::array<std::string_view, 4> kVerdicts{"Beatable", "Impossible", "Unknown", "Not playable"};
  return std::any_of(kVerdicts.begin(), kVerdicts.end(),
                     [&](std::string_view verdict) { return shown.find(verdict) != std::string_view::npos; });
}

// From a key that paints a cell of a 12x12 board to the verdict on the screen. Each edit is then undone.
void editor_key_to_verdict(benchmark::State& timer) {
  constexpr std::array<std::string_view, 3> kBoards{
      "XXXXXXXXXXXX\nXJ   X   $ X\nX XX X XXX X\nX  o   s   X\nX XXXX XX XX\nX    X  o  X\nXXX  XX X  X\nX$ "
      "O    X sX\nX XXX XXX  X\n"
      "X   s   o  X\nX XX XX X  -\nXXXXXXXXXXXX\n",
      "############\n#J..O...$..#\n#..O..O....#\n#....$..O..#\n#.O.....O..#\n#...XXXX...#\n#.$..   "
      "...#\n#..O. g .O.#\n#....   .$.#\n"
      "#.O....O...#\n#....$....-#\n############\n[rules]\npreset = 'cave'\nrequiredCount = 5\n",
      "XXXXXXXXXXXX\nX    X     X\nX B B  B   X\nX  X X   X X\nX    XXX X X\nX  B  J  X X\nX    X     X\nXX "
      "XXX XX  X\nX      Xxx X\n"
      "X  XX   xx X\nX          X\nXXXXXXXXXXXX\n[board]\nmechanics = ['crates']\n[rules]\npreset = "
      "'puzzle'\n"};
  const PtyProgram editor({"gc", "room.board", "--theme", "ascii"}, kBoards.at(to_index(timer.range(0))));
  editor.await_first_frame();
  Roll roll(Seed{}, Purpose::Bot, 0, 0);
  std::vector<double> milliseconds;
  while (timer.KeepRunning()) {
    editor.type(fmt::format("G{} {}\r", roll.between(3, 11), roll.between(2, 11)));
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    editor.drain();
    const auto began = std::chrono::steady_clock::now();
    editor.type("#");
    for (std::string shown; !holds_a_verdict(shown);) shown += editor.await_output();
    const double took = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    timer.SetIterationTime(took);
    milliseconds.push_back(1000 * took);
    editor.type("u");
  }
  std::sort(milliseconds.begin(), milliseconds.end());
  timer.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
}
BENCHMARK(editor_key_to_verdict)
    ->DenseRange(0, 2)
    ->Iterations(21)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace grotto

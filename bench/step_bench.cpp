#include <benchmark/benchmark.h>

#include "boards.hpp"
#include "support/full_scan.hpp"

namespace grotto::bench {
namespace {

using Stepper = void (*)(const Stage&, BoardState&, Action, Workspace&);

// A random walk that starts again after a death, a win or 200 steps.
void walk(benchmark::State& timer, const Board& board, Stepper take_step) {
  const Stage stage(board);
  const BoardState start = stage.begin(Kit::starting(stage.settings));
  BoardState state = start;
  Workspace work;
  Roll roll(Seed{}, Purpose::Bot, 0, 0);
  while (timer.KeepRunning()) {
    if (state.outcome != Outcome::Playing || state.steps == 200) state.revert_to(start);
    take_step(stage, state, {Verb::Walk, roll.pick(stage.directions())}, work);
  }
  timer.counters["state_KiB"] = static_cast<double>(state.bytes()) / 1024;
}

BENCHMARK_CAPTURE(walk, cave40_step, plain_cave({40, 22}), step);
BENCHMARK_CAPTURE(walk, cave40_full_scan, plain_cave({40, 22}), testing::full_scan_step);
BENCHMARK_CAPTURE(walk, cave80_step, plain_cave({80, 25}), step);
BENCHMARK_CAPTURE(walk, cave80_full_scan, plain_cave({80, 25}), testing::full_scan_step);
BENCHMARK_CAPTURE(walk, horde50_step, horde(), step);
BENCHMARK_CAPTURE(walk, horde50_full_scan, horde(), testing::full_scan_step);
BENCHMARK_CAPTURE(walk, crates7_step, crate_room({7, 7}), step);
BENCHMARK_CAPTURE(walk, crates1024_step, crate_room({1024, 1024}), step);
BENCHMARK_CAPTURE(walk, settled1024_step, settled_cave({1024, 1024}), step);
BENCHMARK_CAPTURE(walk, settled1024_full_scan, settled_cave({1024, 1024}), testing::full_scan_step);

}  // namespace
}  // namespace grotto::bench

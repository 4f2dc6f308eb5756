#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <set>
#include <thread>

#include "boards.hpp"
#include "formats/native/endless_game.hpp"
#include "generate/floors.hpp"
#include "solve/bots/greedy_bot.hpp"
#include "solve/solve.hpp"
#include "storage/level_file.hpp"

namespace grotto::bench {
namespace {

using Stopwatch = std::chrono::steady_clock;

double seconds_since(Stopwatch::time_point then) {
  return std::chrono::duration<double>(Stopwatch::now() - then).count();
}

Answer answer_within(const Board& board, double seconds, int threads) {
  const Stage stage(board);
  const BoardState start = stage.begin(Kit::starting(stage.settings));
  const auto began = Stopwatch::now();
  SearchBudget budget(SearchBudget::kUnlimited,
                      [&](const Progress&) { return seconds_since(began) < seconds; });
  return solve({stage, start}, budget, threads).answer;
}

bool greedy_bot_beats(const Board& board, int variant) {
  const Stage stage(board);
  const BoardState start = stage.begin(Kit::starting(stage.settings));
  return greedy_win({stage, start}, variant).has_value();
}

// A cave counts as known to be winnable if it is solved in ten times the time.
void random_caves(benchmark::State& timer) {
  while (timer.KeepRunning()) {
    for (int number = 0; number < 200; ++number) {
      const Board cave = test_cave(number);
      const Answer answer = answer_within(cave, 1.5, 1);
      const bool is_winnable = answer == Answer::Beatable ||
                               (answer == Answer::Unknown && answer_within(cave, 15, 1) == Answer::Beatable);
      timer.counters["solved"] += answer == Answer::Beatable ? 1 : 0;
      timer.counters["known_winnable"] += is_winnable ? 1 : 0;
      timer.counters["greedy_wins"] += greedy_bot_beats(cave, 0) ? 1 : 0;
    }
  }
}
BENCHMARK(random_caves)->Iterations(1)->Unit(benchmark::kSecond);

void endless_floors(benchmark::State& timer) {
  std::vector<double> milliseconds;
  while (timer.KeepRunning()) {
    for (int seed = 0; seed < 100; ++seed) {
      const Game game = builtin_endless(FloorKind::Dungeon, std::to_string(seed));
      for (int depth = 1; depth <= 100; ++depth) {
        const auto began = Stopwatch::now();
        const Board floor = make_floor(game, depth, {});
        milliseconds.push_back(1000 * seconds_since(began));
        timer.counters["unproven"] += floor.proof ? 0 : 1;
        // With a variant that the generator does not try.
        if (depth == 1 || depth == 20)
          timer.counters[fmt::format("greedy_wins_{}", depth)] += greedy_bot_beats(floor, 100 + seed) ? 1 : 0;
      }
    }
  }
  std::sort(milliseconds.begin(), milliseconds.end());
  timer.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
  timer.counters["worst_ms"] = milliseconds.back();
}
BENCHMARK(endless_floors)->Iterations(1)->Unit(benchmark::kSecond);

// Each level of the collection that GROTTO_BENCH_PUZZLES names, for two seconds of one core.
void puzzle_collection(benchmark::State& timer) {
  const char* file = std::getenv("GROTTO_BENCH_PUZZLES");
  if (file == nullptr) return timer.SkipWithError("set GROTTO_BENCH_PUZZLES to a Sokoban file or a .game");
  Warnings ignored;
  const Game game = load_level(file, ignored);
  while (timer.KeepRunning()) {
    for (const Board& board : game.boards)
      timer.counters[std::string(name_of(answer_within(board, 2, 1)))] += 1;
  }
}
BENCHMARK(puzzle_collection)->Iterations(1)->Unit(benchmark::kSecond);

// Every Tiled map in the folder that GROTTO_BENCH_LEVELS names, for a minute each.
void level_folder(benchmark::State& timer) {
  const char* folder = std::getenv("GROTTO_BENCH_LEVELS");
  if (folder == nullptr) return timer.SkipWithError("set GROTTO_BENCH_LEVELS to a folder of .tmj files");
  const std::set<Path> files{std::filesystem::directory_iterator(folder), {}};
  while (timer.KeepRunning()) {
    for (const Path& file : files) {
      if (extension_of(file) != ".tmj") continue;
      Warnings ignored;
      const auto began = Stopwatch::now();
      const Answer answer = answer_within(load_level(file, ignored).boards.at(0), 60,
                                          static_cast<int>(std::thread::hardware_concurrency()));
      fmt::print("  {:<20}{:<12}{:.2f} s\n", file.stem().string(), name_of(answer), seconds_since(began));
      timer.counters[std::string(name_of(answer))] += 1;
    }
  }
}
BENCHMARK(level_folder)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace grotto::bench

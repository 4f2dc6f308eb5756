#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>

#include "formats/native/game_file.hpp"
#include "run/run.hpp"
#include "solve/bots/combat_bot.hpp"
#include "solve/search/beam.hpp"

namespace grotto::bench {
namespace {

// The hero is sturdy enough to last without resting; the floors are made and proven as any are.
constexpr std::string_view kBottomlessPit = R"(
format = 1
class = [{ name = "delver", health = 100000, attack = 12, armour = 4 }]
creature = [
  { name = "rat", health = 12, attack = 3, range = 7, experience = 2, gold = [1, 4], drops = "loot" },
  { name = "ghoul", health = 28, attack = 6, speed = 50, range = 7, experience = 5, gold = [2, 6] },
  { name = "urn", health = 1, movement = "stand", disposition = "harmless", drops = "loot" },
  { name = "frog", health = 1, movement = "roam", disposition = "harmless" },
]
item = [{ name = "trinket", price = 20 }]
table = [
  { name = "loot", entries = [{ item = "trinket" }, { weight = 3 }] },
  { name = "foes", entries = [{ creature = "rat", weight = 2, count = [1, 3] }, { creature = "ghoul" }] },
  { name = "urns", entries = [{ creature = "urn" }] },
  { name = "frogs", entries = [{ creature = "frog" }] },
]

[[dungeon]]
name = "pit"
bottomless = true
level_match = [10, 20]

[[dungeon.stratum]]
weight = 3
layout = ["rooms", "caverns", "maze"]
monsters = { class = "foes", per_cell = [0.02, 0.03] }
champions = { count = [0, 1] }
props = { class = "urns", count = [2, 5] }
creeps = { class = "frogs", count = 2 }
gold = { count = [2, 4] }

[[dungeon.stratum]]
layout = "cave"
monster_levels = [12, 14]
monsters = { class = "foes", count = [3, 5] }
)";

// The floor's own proof is for a new hero, who may not meet what this one does.
Moves way_down(const RunState& run) {
  const Problem problem{*run.stage, run.board};
  Moves proof = parse_moves(run.stage->board->proof.value().moves, run.stage->catalog());
  if (const auto steps = moves_to_win(problem, proof); steps > 0) {
    proof.resize(to_index(steps));
    return proof;
  }
  for (int variant = 0; variant < 20; ++variant) {
    if (std::optional<Moves> moves = combat_bot_win(problem, variant)) return *moves;
  }
  SearchBudget budget(500'000);
  BeamResult result = beam_search(problem, {.width = 50}, budget);
  return result.won ? std::move(result.moves) : Moves{};
}

// A floor's time is that of all its steps, the last of which makes and proves the next floor. Peak memory is
// the process's, so run this one alone.
void bottomless_descent(benchmark::State& timer) {
  constexpr int kFloors = 1000;
  Warnings warnings;
  Run run(std::make_shared<const Campaign>(read_embedded_game(kBottomlessPit, "pit.game", warnings)));
  std::vector<double> milliseconds;
  while (timer.KeepRunning()) {
    for (int depth = 1; depth <= kFloors; ++depth) {
      const Moves moves = way_down(run.state());
      const auto began = std::chrono::steady_clock::now();
      for (const Action action : moves) run.play(action);
      milliseconds.push_back(
          std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
      if (run.state().stage_index != depth) return timer.SkipWithError("the hero found no way down");
    }
  }
  std::sort(milliseconds.begin(), milliseconds.end());
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  timer.counters["steps"] = run.state().steps;
  timer.counters["median_ms"] = milliseconds[kFloors / 2];
  timer.counters["p99_ms"] = milliseconds[kFloors * 99 / 100];
  timer.counters["worst_ms"] = milliseconds.back();
  timer.counters["peak_MiB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}
BENCHMARK(bottomless_descent)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace grotto::bench

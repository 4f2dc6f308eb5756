#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "formats/level_file.hpp"
#include "support/win_rates.hpp"

namespace grotto::bench {
namespace {

void hive_win_rates(benchmark::State& timer) {
  constexpr int kSeeds = 100;
  Warnings ignored;
  const Game game = load_level(Path(GROTTO_SOURCE_DIR) / "games/hive.game", ignored);
  while (timer.KeepRunning()) {
    for (const HeroClass& hero_class : game.catalog().classes) {
      for (const auto& [bot, temper] :
           {std::pair("reckless", Temper::reckless()), std::pair("hasty", Temper{}),
            std::pair("careful", Temper::careful())}) {
        const testing::WinRate rate = testing::win_rate(game, hero_class.name, temper, kSeeds);
        fmt::print(
            "  {:<12}{:<10}wins {:>3} of {}, in {:>4} steps on average; dies on the last stage in {}\n",
            hero_class.name, bot, rate.wins, kSeeds, rate.steps_in_wins / std::max(1, rate.wins),
            rate.late_deaths);
      }
    }
  }
}
BENCHMARK(hive_win_rates)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace grotto::bench

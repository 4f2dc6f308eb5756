#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "sim/items/item_actions.hpp"
#include "storage/level_file.hpp"
#include "support/win_rates.hpp"

namespace grotto::bench {
namespace {

void hive_win_rates(benchmark::State& timer) {
  constexpr int kSeeds = 100;
  Warnings ignored;
  const Game game = load_level(Path(GROTTO_SOURCE_DIR) / "games/hive.game", ignored);
  while (timer.KeepRunning()) {
    for (const HeroClass& hero_class : game.catalog().classes) {
      for (const auto& [bot, profile] :
           {std::pair("reckless", BotProfile::reckless()), std::pair("hasty", BotProfile{}),
            std::pair("careful", BotProfile::careful())}) {
        const testing::WinRate rate = testing::win_rate(game, hero_class.name, profile, kSeeds);
        fmt::print(
            "  {:<12}{:<10}wins {:>3} of {}, in {:>4} steps on average; dies on the last stage in {}\n",
            hero_class.name, bot, rate.wins, kSeeds, rate.steps_in_wins / std::max(1, rate.wins),
            rate.late_deaths);
      }
    }
  }
}
BENCHMARK(hive_win_rates)->Iterations(1)->Unit(benchmark::kSecond);

// How well a run ended: by depth, and then by health with that of its potions.
std::pair<int, int> merit_of(const RunState& end) {
  const Character& hero = end.board.leading_character();
  const std::vector<Item>& items = end.stage->catalog().items;
  int health = end.hero().kit.health;
  for (std::size_t item = 0; item < items.size(); ++item)
    health += hero.holdings[item].count * potion_effect_for(*end.stage, hero, items[item]).health;
  return end.status == Status::Won ? std::pair(1, health) : std::pair(0, end.stage_index);
}

// The relic that serves a dodging bot best on this seed, when it has it from the start.
std::string best_relic(const Campaign& campaign) {
  std::pair<std::pair<int, int>, std::string> best;
  const std::vector<Item>& items = campaign.catalog().items;
  for (std::size_t item = 0; item < items.size(); ++item) {
    RunState run = begin_run(campaign);
    Holding& holding = run.board.characters.front().holdings[item];
    if ((items[item].type != ItemType::Relic && items[item].type != ItemType::Spell) || holding.count > 0)
      continue;
    holding.count = 1;
    best = std::max(best, {merit_of(testing::played_by_bot(campaign, std::move(run), {})), items[item].name});
  }
  return best.second;
}

void descent_balance(benchmark::State& timer) {
  Warnings ignored;
  const Game game = load_level(Path(GROTTO_SOURCE_DIR) / "games/descent.game", ignored);
  std::map<std::string, int> counts;
  while (timer.KeepRunning()) {
    for (int seed = 0; seed < timer.range(0); ++seed) {
      Overrides overrides;
      overrides.assign("seed=" + std::to_string(seed), {"balance"});
      const Campaign campaign(game, overrides);
      for (const auto& [bot, profile] :
           {std::pair("reckless", BotProfile::reckless()), std::pair("dodging", BotProfile{})}) {
        const RunState end = testing::played_by_bot(campaign, begin_run(campaign), profile);
        ++counts[fmt::format("the {} bot {}", bot,
                             end.status == Status::Won    ? "wins"
                             : end.status == Status::Dead ? "dies"
                                                          : "gives up")];
      }
      if (timer.range(1) != 0) ++counts["best with " + best_relic(campaign)];
    }
  }
  for (const auto& [what, count] : counts) fmt::print("  {:<32}{:>4}\n", what, count);
}
BENCHMARK(descent_balance)
    ->ArgNames({"seeds", "relics"})
    ->Args({20, 0})
    ->Args({100, 1})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace grotto::bench

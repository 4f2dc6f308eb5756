#include "gp/outset.hpp"

#include <fmt/format.h>

#include "terminal/belongings.hpp"
#include "terminal/wording.hpp"

namespace grotto::ui {
namespace {

LedgerEntry class_entry(const Catalog& catalog, const HeroClass& hero) {
  std::vector<std::string> kit;
  if (hero.arrows > 0) kit.push_back(counted(*hero.arrows, "arrow"));
  if (hero.teleports > 0) kit.push_back(counted(*hero.teleports, "teleport"));
  for (const Amount amount : hero.items) kit.push_back(amounts_in_words(catalog, {amount}));
  return {hero.title,
          "",
          {{hero.description},
           {stats_in_words(hero.stats), kAccent},
           {kit.empty() ? "" : "Starts with " + listed(kit) + "."}},
          std::nullopt,
          "chooses"};
}

}  // namespace

std::shared_ptr<const Campaign> with_profile(std::shared_ptr<const Campaign> campaign, Store& store,
                                             std::vector<std::string>& troubles) {
  if (!campaign->catalog().has_achievements()) return campaign;
  try {
    return std::make_shared<const Campaign>(
        campaign->game(), campaign->overrides(),
        Outset{campaign->outset().hero_class, store.kills(*campaign), campaign->outset().party});
  } catch (const InputError& error) {
    troubles.push_back(fmt::format("Could not read your achievements: {}", error.what()));
    return campaign;
  }
}

std::optional<std::string> ask_class(Terminal& terminal, const Catalog& catalog) {
  LedgerTab tab{"Classes", {}};
  for (const HeroClass& hero : catalog.classes) tab.entries.push_back(class_entry(catalog, hero));
  const std::optional<std::size_t> choice = pick_from_ledger(terminal, "Who sets out?", std::move(tab));
  if (!choice) return std::nullopt;
  return catalog.classes[*choice].name;
}

Sitting set_out(Player& player, Game game, const Overrides& settings, const std::string& hero_class) {
  auto campaign = std::make_shared<const Campaign>(std::move(game), settings, Outset{hero_class, {}});
  return {Run(with_profile(std::move(campaign), player.store, player.troubles))};
}

}  // namespace grotto::ui

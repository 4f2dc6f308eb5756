#include "gp/screens/new_run.hpp"

#include <fmt/format.h>

#include "cli/levels.hpp"
#include "play/records/daily.hpp"
#include "play/stage_choice.hpp"
#include "text/inventory_views.hpp"
#include "tui/widgets/tabbed_list.hpp"

namespace grotto::ui {

std::shared_ptr<const Campaign> for_play(std::shared_ptr<const Campaign> campaign, Store& store,
                                         std::vector<std::string>& failures) {
  if (wants_fresh_seed(*campaign)) campaign = on_seed(*campaign, fresh_seed());
  if (!campaign->catalog().has_achievements()) return campaign;
  try {
    return std::make_shared<const Campaign>(
        campaign->shared_game(), campaign->overrides(),
        RunSetup{campaign->setup().hero_class, store.kills(*campaign), campaign->setup().party});
  } catch (const InputError& error) {
    failures.push_back(fmt::format("Could not read your achievements: {}", error.what()));
    return campaign;
  }
}

std::optional<ActiveRun> begun_daily(const Campaign& campaign, Store& store) {
  try {
    SignedStore notes(store, {}, wall_time);
    const auto list_saves = [&] {
      std::vector<SaveId> saves;
      for (const SaveEntry& save : store.saves()) saves.push_back(save.id);
      return saves;
    };
    const auto read = [&](SaveId save) { return store.resume(save); };
    if (const auto save = Daily(notes, campaign.game()).saved_attempt(campaign, list_saves, read))
      return ActiveRun{read(*save), *save};
  } catch (const InputError&) {
    // The new run meets the same fault, and says so.
    return std::nullopt;
  }
  return std::nullopt;
}

std::optional<std::string> ask_class(Terminal& terminal, const Catalog& catalog) {
  const std::optional<std::size_t> choice = pick_from_list(terminal, "Who sets out?", classes_of(catalog));
  if (!choice) return std::nullopt;
  return catalog.classes[*choice].name;
}

ActiveRun start_run(Player& player, Game game, const Overrides& settings, const std::string& hero_class) {
  auto campaign = std::make_shared<const Campaign>(std::move(game), settings, RunSetup{hero_class, {}});
  return {Run(for_play(std::move(campaign), player.store, player.failures))};
}

}  // namespace grotto::ui

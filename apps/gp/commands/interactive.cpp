#include "gp/commands/interactive.hpp"

#include <cstdio>

#include "base/text.hpp"
#include "cli/places.hpp"
#include "cli/program_names.hpp"
#include "gp/screens/instance_screen.hpp"
#include "gp/screens/main_menu.hpp"
#include "gp/screens/new_run.hpp"
#include "gp/screens/replay_viewer.hpp"
#include "gp/screens/run_screen.hpp"
#include "gp/screens/score_screens.hpp"
#include "net/host.hpp"

namespace grotto {
namespace {

// Made before the screen opens, so that an error is printed as any other is.
std::optional<ui::ActiveRun> first_run(const Opening& opening, Store& store,
                                       std::vector<std::string>& failures) {
  if (const auto* campaign = std::get_if<std::shared_ptr<const Campaign>>(&opening)) {
    if (std::optional<ui::ActiveRun> begun = ui::begun_daily(**campaign, store)) return begun;
    return ui::ActiveRun{Run(ui::for_play(*campaign, store, failures))};
  }
  if (!std::holds_alternative<ContinueLatest>(opening)) return std::nullopt;
  const std::vector<SaveEntry> saves = store.saves();
  if (saves.empty())
    throw InputError(Place::whole("--continue"),
                     "there is no saved run; name a level, or run gp alone for the menu");
  return ui::ActiveRun{store.resume(saves.front().id), saves.front().id};
}

void show_screens(ui::Player& player, const Opening& opening, std::optional<ui::ActiveRun> active) {
  if (const auto* menu = std::get_if<ShowMenu>(&opening)) return show_main_menu(player, menu->settings);
  if (const auto* replay = std::get_if<Replay>(&opening)) active = watch_replay(player, *replay);
  if (active && play_run(player, std::move(*active)) == ui::Departure::ToMenu) show_main_menu(player, {});
}

}  // namespace

void run_interactive(const Opening& opening, const PlayerChoices& choices) {
  Warnings warnings;
  const ui::Options remembered = ui::load_options(warnings);
  ui::Options options = ui::with_flags(remembered, {choices.theme, choices.keys});
  if (choices.name) options.name = printable(trim(*choices.name));
  Store store(data_folder());
  std::vector<std::string> failures = warnings.lines();
  std::optional<ui::ActiveRun> active = first_run(opening, store, failures);

  std::optional<instance::Host> host;
  std::optional<instance::Guest> guest;
  std::optional<ui::Hosting> hosting;
  if (choices.hosts) {
    host.emplace(active.value().run, choices.listen);
    guest.emplace(instance::Invitation{host->id(), std::nullopt, ui::player_name(options)});
    const std::string reach = choices.listen ? " --at " + host->tcp_address() : "";
    hosting.emplace(ui::Hosting{*host, as_installed("gp join ") + host->id() + reach, active->save});
  } else if (const auto* joining = std::get_if<Joining>(&opening)) {
    guest.emplace(
        instance::Invitation{joining->invitation.id, joining->invitation.at, ui::player_name(options)});
  }
  const auto part = [&] {
    store.catch_up();
    // Not through fmt, which would throw if the terminal has closed.
    for (const std::string& trouble : failures) std::fprintf(stderr, "%s\n", printable(trouble).c_str());
  };
  std::string share;
  try {
    ui::Terminal terminal;
    ui::Player player{
        terminal, store, options, choices.record, failures, choices.hero_class, choices.show_borders};
    if (options != remembered) player.remember_options();
    if (!guest) {
      show_screens(player, opening, std::move(active));
      share = player.daily_share;
    } else if (std::string parting = ui::play_instance(player, *guest, hosting); !parting.empty()) {
      failures.push_back(std::move(parting));
    }
  } catch (...) {
    part();
    throw;
  }
  part();
  if (!share.empty()) std::printf("%s\n", share.c_str());
}

}  // namespace grotto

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
#include "storage/disk_store.hpp"

namespace grotto {
namespace {

// Made before the screen opens, so that an error is printed as any other is.
std::optional<ActiveRun> first_run(const Opening& opening, Records& records, bool hosts) {
  if (const auto* level = std::get_if<std::shared_ptr<const Campaign>>(&opening); level != nullptr && hosts)
    return Lobby(records, *level).start({});
  if (!std::holds_alternative<ContinueLatest>(opening)) return std::nullopt;
  const std::vector<SaveEntry> saves = records.saves();
  if (saves.empty())
    throw InputError(Place::whole("--continue"),
                     "there is no saved run; name a level, or run gp alone for the menu");
  return records.resume(saves.front().key);
}

void show_screens(ui::Player& player, const Opening& opening, std::optional<ActiveRun> active) {
  if (const auto* menu = std::get_if<ShowMenu>(&opening)) return show_main_menu(player, menu->settings);
  std::optional<Lobby> lobby;
  if (const auto* level = std::get_if<std::shared_ptr<const Campaign>>(&opening)) {
    active = enter_level(player, {}, lobby.emplace(player.records, *level), ui::AsksClass::No);
  } else if (const auto* replay = std::get_if<Replay>(&opening)) {
    if (std::optional<Run> taken = watch_replay(player, *replay)) active = ActiveRun{std::move(*taken)};
  }
  if (!active) return;
  if (!lobby) lobby.emplace(Lobby::of(player.records, active->run));
  if (play_run(player, *lobby, std::move(*active)) == ui::Departure::ToMenu) show_main_menu(player, {});
}

}  // namespace

void run_interactive(const Opening& opening, const PlayerChoices& choices) {
  Warnings warnings;
  const ui::Options remembered = ui::load_options(warnings);
  ui::Options options = ui::with_flags(remembered, {choices.theme, choices.keys});
  if (choices.name) options.name = printable(trim(*choices.name));
  DiskStore store(data_folder());
  Records records(store, {.player_name = [&options] { return ui::player_name(options); }});
  std::vector<std::string> failures = warnings.lines();
  std::optional<ActiveRun> active = first_run(opening, records, choices.hosts);

  std::optional<instance::Host> host;
  std::optional<instance::Guest> guest;
  std::optional<ui::Hosting> hosting;
  if (choices.hosts) {
    host.emplace(active.value().run, choices.listen);
    guest.emplace(instance::Invitation{host->id(), std::nullopt, ui::player_name(options)});
    const std::string reach = choices.listen ? " --at " + host->tcp_address() : "";
    hosting.emplace(ui::Hosting{*host, as_installed("gp join ") + host->id() + reach, active->origin});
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
        terminal, records, options, choices.record, failures, choices.hero_class, choices.show_borders};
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

#include "gp/interactive.hpp"

#include <cstdio>

#include "base/text.hpp"
#include "cli/places.hpp"
#include "cli/program_names.hpp"
#include "gp/instance_screen.hpp"
#include "gp/main_menu.hpp"
#include "gp/outset.hpp"
#include "gp/replay_viewer.hpp"
#include "gp/run_screen.hpp"
#include "gp/score_screens.hpp"
#include "instance/host.hpp"

namespace grotto {
namespace {

// Made before the screen opens, so that an error is printed as any other is.
std::optional<ui::Sitting> first_sitting(const Opening& opening, Store& store,
                                         std::vector<std::string>& troubles) {
  if (const auto* campaign = std::get_if<std::shared_ptr<const Campaign>>(&opening))
    return ui::Sitting{Run(ui::with_profile(*campaign, store, troubles))};
  if (!std::holds_alternative<ContinueLatest>(opening)) return std::nullopt;
  const std::vector<SaveEntry> saves = store.saves();
  if (saves.empty())
    throw InputError(Place::whole("--continue"),
                     "there is no saved run; name a level, or run gp alone for the menu");
  return ui::Sitting{store.resume(saves.front().id), saves.front().id};
}

void show_screens(ui::Player& player, const Opening& opening, std::optional<ui::Sitting> sitting) {
  if (const auto* menu = std::get_if<ShowMenu>(&opening)) return show_main_menu(player, menu->settings);
  if (const auto* replay = std::get_if<Replay>(&opening)) sitting = watch_replay(player, *replay);
  if (sitting && play_run(player, std::move(*sitting)) == ui::Departure::ToMenu) show_main_menu(player, {});
}

}  // namespace

void run_interactive(const Opening& opening, const PlayerChoices& choices) {
  Warnings warnings;
  const ui::Options remembered = ui::load_options(warnings);
  ui::Options options = ui::with_flags(remembered, {choices.theme, choices.keys});
  if (choices.name) options.name = printable(trim(*choices.name));
  Store store(data_folder());
  std::vector<std::string> troubles = warnings.lines();
  std::optional<ui::Sitting> sitting = first_sitting(opening, store, troubles);

  std::optional<instance::Host> host;
  std::optional<instance::Guest> guest;
  std::optional<ui::Hosting> hosting;
  if (choices.hosts) {
    host.emplace(sitting.value().run, choices.listen);
    guest.emplace(instance::Invitation{host->id(), std::nullopt, ui::signature(options)});
    const std::string reach = choices.listen ? " --at " + host->tcp_address() : "";
    hosting.emplace(ui::Hosting{*host, as_installed("gp join ") + host->id() + reach, sitting->save});
  } else if (const auto* joining = std::get_if<Joining>(&opening)) {
    guest.emplace(
        instance::Invitation{joining->invitation.id, joining->invitation.at, ui::signature(options)});
  }
  {
    ui::Terminal terminal;
    ui::Player player{
        terminal, store, options, choices.record, troubles, choices.hero_class, choices.show_borders};
    if (options != remembered && troubles.empty()) player.remember_options();
    if (!guest) {
      show_screens(player, opening, std::move(sitting));
    } else if (std::string parting = ui::play_instance(player, *guest, hosting); !parting.empty()) {
      troubles.push_back(std::move(parting));
    }
  }
  // Not through fmt, which would throw if the terminal has closed.
  for (const std::string& trouble : troubles) std::fprintf(stderr, "%s\n", printable(trouble).c_str());
}

}  // namespace grotto

#include "gp/screens/options_screen.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "tui/widgets/widgets.hpp"

namespace grotto::ui {
namespace {

template <typename Choice>
Choice turned_choice(Choice choice, int turn, std::size_t count) {
  return static_cast<Choice>((to_index(choice) + (turn < 0 ? count - 1 : 1)) % count);
}

void rebind_keys(Terminal& terminal, const Painter& backdrop, Keymap& keys) {
  Menu menu{.title = "Rebind keys", .footer = "Enter rebinds, Esc closes"};
  for (;;) {
    menu.items.clear();
    for (const CommandInfo& row : command_table())
      menu.items.push_back({std::string(row.help), 0, keys.name_for(row.command)});
    const std::optional<std::size_t> choice = choose(terminal, backdrop, menu);
    if (!choice) return;
    menu.selected = *choice;
    const CommandInfo& row = command_table()[*choice];
    const std::optional<Key> key =
        ask_key(terminal, backdrop, "Rebind", fmt::format("Press the new key for \"{}\".", row.help));
    const bool cancelled = !key || key->is_chord() || key->code > Key::F12 ||
                           (key->is(Key::Escape) && row.command != Command::Menu);
    if (!cancelled) keys.bind(row.command, key->code);
  }
}

}  // namespace

void edit_options(Player& player, const Painter& backdrop) {
  enum Choice : std::size_t { NextTheme, NextPreset, Rebind, Rename, Warn };
  Options& options = player.options;
  const Options before = options;
  // Presets are laid under these, so that going round them all comes back to the player's own bindings.
  Options bound = options;
  Menu menu{.title = "Options", .footer = "Enter or ←→ changes, Esc closes", .placement = Placement::Bottom};
  for (;;) {
    const std::size_t rebound = options.keys.changes().size();
    menu.items = {{"Theme", 0, std::string(kThemeNames[to_index(options.theme)])},
                  {"Keys", 0, std::string(kKeyPresetNames[to_index(options.keys.preset())])},
                  {"Rebind keys", 0, rebound == 0 ? "" : fmt::format("{} changed", rebound)},
                  {"Name", 0, player_name(options)},
                  {"Ask before certain death", 0, options.warns_of_death ? "yes" : "no"}};
    const std::optional<MenuChoice> choice = choose_or_turn(player.terminal, backdrop, menu);
    if (!choice) break;
    const auto [item, turn] = *choice;
    menu.selected = item;
    if (item == NextTheme) options.theme = turned_choice(options.theme, turn, kThemeNames.size());
    if (item == NextPreset)
      options.choose_keys(bound.keys_for(turned_choice(options.keys.preset(), turn, kKeyPresetNames.size())));
    if (item == Warn) options.warns_of_death = !options.warns_of_death;
    if (item == Rebind && turn == 0) {
      rebind_keys(player.terminal, backdrop, options.keys);
      bound = options;
    }
    if (item == Rename && turn == 0) {
      options.name = trim(
          ask_text(player.terminal, backdrop, {"Name", "For the leaderboards:", options.name, kLongestName})
              .value_or(options.name));
    }
  }
  if (options != before) player.remember_options();
}

}  // namespace grotto::ui

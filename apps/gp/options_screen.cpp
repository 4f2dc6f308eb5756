#include "gp/options_screen.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "gp/score_screens.hpp"
#include "terminal/widgets.hpp"

namespace grotto::ui {
namespace {

template <typename Choice>
Choice next_choice(Choice choice, std::size_t count) {
  return static_cast<Choice>((slot(choice) + 1) % count);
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
    const bool cancelled = !key || key->ctrl || (key->is(Key::Escape) && row.command != Command::Menu);
    if (!cancelled) keys.bind(row.command, key->code);
  }
}

}  // namespace

void edit_options(Player& player, const Painter& backdrop) {
  enum Choice : std::size_t { NextTheme, NextPreset, Rebind, Rename };
  Options& options = player.options;
  const Options before = options;
  Menu menu{.title = "Options", .footer = "Enter changes, Esc closes", .placement = Placement::Bottom};
  for (;;) {
    const std::size_t rebound = options.keys.changes().size();
    menu.items = {{"Theme", 0, std::string(kThemeNames[slot(options.theme)])},
                  {"Keys", 0, std::string(kKeyPresetNames[slot(options.keys.preset())])},
                  {"Rebind keys", 0, rebound == 0 ? "" : fmt::format("{} changed", rebound)},
                  {"Name", 0, signature(options)}};
    const std::optional<std::size_t> choice = choose(player.terminal, backdrop, menu);
    if (!choice) break;
    menu.selected = *choice;
    if (*choice == NextTheme) options.theme = next_choice(options.theme, kThemeNames.size());
    if (*choice == NextPreset) {
      // Going round the presets comes back to the player's own bindings.
      const KeyPreset preset = next_choice(options.keys.preset(), kKeyPresetNames.size());
      options.keys = preset == before.keys.preset() ? before.keys : Keymap(preset);
    }
    if (*choice == Rebind) rebind_keys(player.terminal, backdrop, options.keys);
    if (*choice == Rename) {
      options.name = trim(
          ask_text(player.terminal, backdrop, {"Name", "For the leaderboards:", options.name, kLongestName})
              .value_or(options.name));
    }
  }
  if (options != before) player.remember_options();
}

}  // namespace grotto::ui

#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/diagnostic.hpp"
#include "storage/files.hpp"
#include "tui/draw/theme.hpp"
#include "tui/input/keymap.hpp"

namespace grotto::ui {

using Bindings = std::vector<std::pair<Command, char32_t>>;

// What a player chose, for both programs.
struct Options {
  ThemeKind theme = ThemeKind::Color;
  Keymap keys;
  std::string name;
  // As the file has them, with those that the present preset makes needless.
  Bindings written{};
  // Until then, the first key that tells the layouts apart picks one.
  bool has_chosen_keys = false;
  bool warns_of_death = true;

  // The player's bindings on another preset.
  Keymap keys_for(KeyPreset preset) const;
  bool is_layout_settled() const { return has_chosen_keys || keys.preset() != Keymap().preset(); }
  void choose_keys(Keymap chosen) {
    keys = std::move(chosen);
    has_chosen_keys = true;
  }

  friend bool operator==(const Options& a, const Options& b) {
    return a.theme == b.theme && a.keys == b.keys && a.name == b.name &&
           a.is_layout_settled() == b.is_layout_settled() && a.warns_of_death == b.warns_of_death;
  }
};

// What the command line says about the screen, unchecked.
struct OptionFlags {
  std::optional<std::string> theme;
  std::optional<std::string> keys;
};

// Rebound keys stay under any preset. Throws InputError that lists the choices.
Options with_flags(Options options, const OptionFlags& flags);

// These throw InputError that lists the choices.
ThemeKind theme_named(std::string_view name, const Place& place);
KeyPreset key_preset_named(std::string_view name, const Place& place);

Path options_file();
// The defaults if there is no file, and with a warning if it is damaged.
Options load_options(Warnings& warnings, const Path& file = options_file());
// Changes only what differs from the file. Throws InputError if it cannot write, or would overwrite a damaged
// file.
// Returns what write_over does.
std::string save_options(const Options& options, const Path& file = options_file());

}  // namespace grotto::ui

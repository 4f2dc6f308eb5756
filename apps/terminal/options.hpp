#pragma once

#include <optional>
#include <string>

#include "base/diagnostic.hpp"
#include "base/files.hpp"
#include "terminal/keymap.hpp"
#include "terminal/theme.hpp"

namespace grotto::ui {

// What a player chose, for both programs.
struct Options {
  ThemeKind theme = ThemeKind::Color;
  Keymap keys;
  std::string name;

  friend bool operator==(const Options&, const Options&) = default;
};

// What the command line says about the screen, unchecked.
struct OptionFlags {
  std::optional<std::string> theme;
  std::optional<std::string> keys;
};

// Naming the preset that is in use keeps its rebound keys. Throws InputError that lists the choices.
Options with_flags(Options options, const OptionFlags& flags);

// These throw InputError that lists the choices.
ThemeKind theme_named(std::string_view name, const Place& place);
KeyPreset key_preset_named(std::string_view name, const Place& place);

Path options_file();
// The defaults if there is no file, and with a warning if it is damaged.
Options load_options(Warnings& warnings, const Path& file = options_file());
// Throws InputError if it cannot write, or would overwrite a damaged file.
void save_options(const Options& options, const Path& file = options_file());

}  // namespace grotto::ui

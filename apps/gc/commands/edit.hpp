#pragma once

#include <optional>
#include <string>

#include "model/settings.hpp"
#include "storage/files.hpp"

namespace grotto {

// What the command line says about the screen, unchecked. The rest comes from the player's options.
struct EditorChoices {
  std::optional<std::string> theme;
  std::optional<std::string> keys;
  bool show_borders = false;
};

// Opens the board or game of this name, or a new one, in the full-screen editor. `settings` hold for
// playtests and are not saved. Throws InputError, before the screen opens, if the file cannot be read.
void edit_level(const Path& name, const Overrides& settings, const EditorChoices& choices);

}  // namespace grotto

#pragma once

#include "base/files.hpp"
#include "model/settings.hpp"

namespace grotto {

// Opens the board of this name, or a new one, in the full-screen editor, with the player's own theme and
// keys. `settings` hold for playtests and are not saved. Throws InputError, before the screen opens, if the
// file cannot be read.
void edit_board(const Path& name, const Overrides& settings);

}  // namespace grotto

#pragma once

#include <vector>

#include "base/diagnostic.hpp"
#include "base/files.hpp"
#include "model/game.hpp"

namespace grotto {

// Tries the name as a path, then in ./boards and ./games, then in those two folders of `shipped`.
// Throws InputError that lists the places tried.
Path find_level(const Path& name, const Path& shipped);

// Reads a level in any format. It is playable: every board has a start. Throws InputError.
Game load_level(const Path& file, Warnings& warnings);

// Writes a level in the format that the extension names. Throws InputError, and then has changed nothing.
void save_level(const Path& file, const Game& game, Warnings& warnings);

}  // namespace grotto

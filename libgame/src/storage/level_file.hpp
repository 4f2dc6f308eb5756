#pragma once

#include <vector>

#include "base/diagnostic.hpp"
#include "model/game.hpp"
#include "storage/files.hpp"

namespace grotto {

// Tries the name as a path, then in ./boards and ./games, then in those two folders of `shipped`.
// Throws InputError that lists the places tried.
Path find_level(const Path& name, const Path& shipped);

// Reads a level in any format. It is playable: every board has a start. Throws InputError.
Game load_level(const Path& file, Warnings& warnings);

// Writes a level in the format that the extension names. A .board or a .game that it replaces is kept as
// NAME.bak. Throws InputError, and then has changed nothing.
void save_level(const Path& file, const Game& game, Warnings& warnings);

// A write that changes nothing of the author's must not cost the backup of the last one that did.
enum class Backup : std::uint8_t { IfNone, Always };

// Changes only the lines that differ, and leaves what was there as NAME.game.bak. Throws InputError.
void write_game_with_backup(const Path& target, std::string_view text, Backup backup = Backup::Always);

}  // namespace grotto

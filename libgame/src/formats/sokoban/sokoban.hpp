#pragma once

#include <string>
#include <string_view>
#include "base/diagnostic.hpp"
#include "formats/source_file.hpp"
#include "model/game.hpp"

namespace grotto {

// Sokoban collections, as games on the stock crates and the puzzle preset.

// For a file whose extension does not say.
bool looks_like_sokoban(std::string_view text);
// Plain text or XML. A bad level is left out, with a warning. Throws InputError if none is left.
Game read_sokoban(std::string_view text, const SourceFile& file, Warnings& warnings);

// Whether the game has stages, and they hold nothing but walls, a hero, crates and goals.
bool is_sokoban(const Game& game);
// Throws InputError that names what else a stage holds.
std::string write_sokoban(const Game& game, const Path& file, Warnings& warnings);

}  // namespace grotto

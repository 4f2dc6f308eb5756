#pragma once

#include <string>
#include <string_view>

#include "base/diagnostic.hpp"
#include "base/files.hpp"
#include "model/game.hpp"

namespace grotto {

// Takes text from read_text: our own TOML, or GaCre-GaPla's list of boards. Every stage has a start.
// Throws InputError. For a game inside a larger document, see toml_fields.hpp.
Game read_game(std::string_view text, const Path& file, Warnings& warnings);

// Our own TOML, which may name no other file.
Game read_embedded_game(std::string_view text, const std::string& file, Warnings& warnings);

// Whether the text opens with a TOML key, as our own .game does and no other level.
bool looks_like_game(std::string_view text);

// Further top-level keys may be put before this text, and further tables after it.
std::string write_game(const Game& game);
// One [[stage]] with its tables, after a blank line.
std::string write_stage(const Board& board);

}  // namespace grotto

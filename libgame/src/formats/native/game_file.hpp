#pragma once

#include <string>
#include <string_view>

#include <vector>
#include "base/diagnostic.hpp"
#include "formats/source_file.hpp"
#include "formats/toml/fields.hpp"
#include "formats/toml/writer.hpp"
#include "model/game.hpp"

namespace grotto {

// Takes our own TOML, from read_text. Every stage has a start.
// Throws InputError.
Game read_game(std::string_view text, const SourceFile& file, Warnings& warnings);
// The same, but it may have no stage, and a stage may have no start.
Game read_draft_game(std::string_view text, const SourceFile& file, Warnings& warnings);

// Reads the game in a document that may hold more. The caller handles the top-level `extra_keys`.
// It opens no other file.
Game read_game(const toml::table& document, const KeyNames& extra_keys, Warnings& warnings);
// Our own TOML, which may name no other file.
Game read_embedded_game(std::string_view text, const std::string& file, Warnings& warnings);

// Whether the text opens with a TOML key, as our own .game does and no other level.
bool looks_like_game(std::string_view text);

// Further top-level keys may be put before this text, and further tables after it.
std::string write_game(const Game& game);

// The keys at its top, but for `format`.
std::vector<TomlEntry> top_entries(const Game& game);
// Parts of that text, each table after a blank line. A stage leaves out the rules that its game has.
std::string write_stage(const Board& board, const Overrides& shared_settings);
std::string write_endless(const Game& game);
// Dungeons, drawings and floors.
std::string write_world(const Game& game);
std::string write_scores(const Game& game);

}  // namespace grotto

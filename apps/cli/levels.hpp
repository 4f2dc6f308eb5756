#pragma once

#include <optional>
#include <span>
#include <string>

#include "cli/arguments.hpp"
#include "model/game.hpp"
#include "storage/files.hpp"

namespace grotto {

// On standard error.
void print_warnings(const Warnings& warnings);

// Finds and reads a level, and prints its warnings.
Game open_level(const Path& name);
// Reads any other text, such as a replay, and prints its warnings.
std::string open_text(const Path& file);
bool is_replay(const Path& name);

// A short number that is easy to pass on.
std::string fresh_seed();
// Today's date in UTC, as 2031-07-09.
std::string daily_seed();

// The endless game that `words` name: `endless [SEED]`, `cave [SEED]` or `daily`. Its seed is the second
// word, or else the flag's, or else `unseeded`. Nothing if the words name a file.
std::optional<Game> endless_game(std::span<const std::string> words, const Arguments& arguments,
                                 const std::string& unseeded);

// An endless game from a file, on the seed that the command line gives, if any. Other games are left as they
// are.
Game seeded(Game game, const Arguments& arguments);

bool has_terminal();

}  // namespace grotto

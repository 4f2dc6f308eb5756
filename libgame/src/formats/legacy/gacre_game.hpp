#pragma once

#include <string_view>

#include "base/diagnostic.hpp"
#include "formats/source_file.hpp"
#include "model/game.hpp"

// GaCre-GaPla's .game: `#` lines, the paths of boards, then perhaps a leaderboard in `$` lines.
namespace grotto {

bool is_gacre_game(std::string_view text);
Game read_gacre_game(std::string_view text, const SourceFile& file, Warnings& warnings);

}  // namespace grotto

#pragma once

#include <string>
#include <string_view>

#include "base/diagnostic.hpp"
#include "model/board.hpp"

// Terminal Dungeon's scripts: width, height, `y,x` of the start, then `y,x,LETTER`, with y = 1 at the bottom.
namespace grotto {

bool looks_like_dungeon_script(std::string_view text);

// These throw InputError.
Board read_dungeon_script(std::string_view text, const std::string& file, Warnings& warnings);
std::string write_dungeon_script(const Board& board, const std::string& file, Warnings& warnings);

}  // namespace grotto

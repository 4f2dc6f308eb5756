#pragma once

#include <string>
#include <string_view>

#include "base/diagnostic.hpp"
#include "base/input_budget.hpp"
#include "formats/source_file.hpp"
#include "model/board.hpp"

namespace grotto {

// Takes text from read_text. Catalog files are looked for beside `file`. Throws InputError.
// Accepts a draft that has no start, and only warns of a zone or door that a creature names in vain.
Board read_board(std::string_view text, const SourceFile& file, Warnings& warnings);

// The same, but refuses a draft.
Board read_playable_board(std::string_view text, const SourceFile& file, Warnings& warnings);
// The same, for one of the files that make up a level.
Board read_playable_board(std::string_view text, const SourceFile& file, InputBudget& input_budget,
                          Warnings& warnings);

// A bare grid, if the board needs nothing more. It holds its whole catalog.
std::string write_board(const Board& board);

// Where the TOML of a .board begins, or the end of the text.
std::size_t tables_offset(std::string_view text);

}  // namespace grotto

#pragma once

#include <string>
#include <string_view>

#include "model/board.hpp"

// A tile says what is in a cell, but not with which of several glyphs the author drew it.
namespace grotto {

// A line for each row. Empty if the board has only one way to draw each thing on it.
std::string chosen_glyphs(const Board& board);
// Redraws each cell with its glyph from that text, unless the cell has been given something else since.
void restore_glyphs(std::string_view text, Point origin, Board& board);

}  // namespace grotto

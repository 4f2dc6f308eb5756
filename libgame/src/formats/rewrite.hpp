#pragma once

#include <string>
#include <string_view>

#include "model/board.hpp"

// Saving over a file keeps its author's comments, unknown keys and unknown tables. The old text comes from
// read_text; if it cannot be read, these throw InputError that names `file`.
namespace grotto {

std::string rewrite_board(std::string_view old_text, const Board& board, const std::string& file = "board");

// For the text of a .board, or of a .game in our own format.
std::string with_proof(std::string_view old_text, const std::optional<Proof>& proof,
                       const std::string& file = "level");

}  // namespace grotto

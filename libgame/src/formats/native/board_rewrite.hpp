#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/catalog/rows.hpp"
#include "formats/source_file.hpp"
#include "model/board.hpp"

// Saving over a file keeps its author's comments, unknown keys and unknown tables. The old text comes from
// read_text; if it cannot be read, or the new text does not read back as intended, these throw InputError
// that names `file`.
namespace grotto {

std::string rewrite_board(std::string_view old_text, const Board& board, const SourceFile& file = "board");

// For the text of a .board, or of a .game in our own format.
std::string with_proof(std::string_view old_text, const std::optional<Proof>& proof,
                       const SourceFile& file = "level");

// The files that `catalog` names in a .board's [board], or at the top of a .game.
std::vector<std::string> catalog_links_in(std::string_view text);

// Those below open no file, and read nothing back.

std::string with_catalog_links(std::string_view text, const std::vector<std::string>& names);
// The text of `old`, changed to say `board`.
std::string redrawn_board(std::string_view old_text, const Board& old, const Board& board);
// The board's text, with the catalog and the mechanics of another.
std::string write_board_under(const Board& board, const Board& other);
// The tables of a board or a stage, but for its catalog. They said `old`.
std::string rewrite_tables(std::string_view old_tables, const Board& old, const Board& board,
                           const std::string& file);
// The author's rows stay unless one is no longer true. `before` is null if it is not known what they say.
// The `linked` rows stay in the files that a game's `catalog` names.
std::string rewrite_catalog(std::string_view text, const Catalog* before, const Catalog& after,
                            const std::set<RowName>& linked = {});
// The [[stock]] rows, which are those given.
std::string rewrite_idle_stock(std::string_view text, std::string_view before, std::string_view after);

}  // namespace grotto

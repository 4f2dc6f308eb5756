#pragma once

#include "formats/toml/fields.hpp"
#include "formats/toml/writer.hpp"

// The keys of [[piece]] that say which creature or item stands on a cell.
namespace grotto {

inline constexpr std::array<std::string_view, 5> kPlacedKeys{"creature", "level", "champion", "item",
                                                             "count"};

// Does nothing if the table has none of those keys. Throws InputError.
void read_placed(const Fields& piece, Point at, Board& board);
std::vector<TomlEntry> placed_entries_at(const Board& board, Point at);

// Each `&` that no [[piece]] explains is an error.
void require_named_items(const Board& board, const Place& place, const Errors& errors = {});

}  // namespace grotto

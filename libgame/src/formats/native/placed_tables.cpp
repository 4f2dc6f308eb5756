#include "formats/native/placed_tables.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/catalog/fields.hpp"
#include "model/spelling.hpp"

namespace grotto {

void read_placed(const Fields& piece, Point at, Board& board) {
  const auto* const key = std::find_if(kPlacedKeys.begin(), kPlacedKeys.end(),
                                       [&](std::string_view name) { return piece.has(name); });
  if (key == kPlacedKeys.end()) return;
  const bool is_item = piece.has("item") || piece.has("count");
  const bool is_creature = piece.has("creature") || piece.has("level") || piece.has("champion");
  if ((is_item && is_creature) || board.grid[at].tile != (is_item ? Tile::Item : Tile::Monster)) {
    throw InputError(
        piece.place(*key),
        fmt::format("{} holds '{}'; 'item' and 'count' go with an item or an &, and the rest with a creature",
                    describe(at), glyph_of(board, board.grid[at])));
  }
  const Catalog& catalog = *board.catalog;
  Placed& placed = board.placed[at];
  if (piece.has("creature"))
    piece.attempt([&] { placed.name = catalog[creature_id(catalog, read_word(piece, "creature"))].name; });
  if (piece.has("item"))
    piece.attempt([&] { placed.name = catalog[item_id(catalog, read_word(piece, "item"))].name; });
  read_number(piece, "level", placed.level, 1, kMostLevel);
  read_number(piece, "count", placed.count, 1);
  placed.champion = piece.text_or("champion");
}

std::vector<TomlEntry> placed_entries_at(const Board& board, Point at) {
  std::vector<TomlEntry> entries;
  const auto found = board.placed.find(at);
  const Tile tile = board.grid[at].tile;
  if (found == board.placed.end() || (tile != Tile::Item && tile != Tile::Monster)) return entries;
  const Placed& placed = found->second;
  if (!placed.name.empty())
    entries.push_back({tile == Tile::Item ? "item" : "creature", toml_string(placed.name)});
  if (placed.level > 0) entries.push_back({"level", std::to_string(placed.level)});
  if (!placed.champion.empty()) entries.push_back({"champion", toml_string(placed.champion)});
  if (placed.count != 1) entries.push_back({"count", std::to_string(placed.count)});
  return entries;
}

void require_named_items(const Board& board, const Place& place, const Errors& errors) {
  for (const Point at : board.find(Tile::Item)) {
    if (board.item_in(board.grid[at]) || (board.placed.contains(at) && !board.placed.at(at).name.empty()))
      continue;
    errors.add(place, fmt::format("the & at {} is no item yet; add a [[piece]] there with item = \"NAME\"",
                                  describe(at)));
  }
}

}  // namespace grotto

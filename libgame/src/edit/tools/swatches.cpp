#include "edit/tools/swatches.hpp"

#include <set>
#include "edit/tools/tools.hpp"
#include "formats/catalog/catalog_file.hpp"

namespace grotto {
namespace {

bool is_paintable(const OwnTile& stock) { return !stock.description.empty() && stock.layer != LayerId::Mark; }

// The level's own row of a name stands in for the stock's.
bool is_on_offer(const Board& board, const OwnTile& stock) {
  return !board.catalog->tile_named(stock.name) &&
         !find_named<MechanicId>(board.catalog->mechanics, stock.stock);
}

}  // namespace

std::vector<Swatch> swatches(const Board& board) {
  const Catalog& catalog = *board.catalog;
  const std::vector<Piece> pieces = palette(board);
  std::vector<Swatch> all;
  all.reserve(pieces.size());
  std::set<std::string> creatures{catalog[CreatureKindId::Monster].name};
  std::set<std::string> items;
  for (const Piece piece : pieces) {
    all.push_back({piece});
    if (const auto kind = board.creature_in(piece)) creatures.insert(catalog[*kind].name);
    if (const auto item = board.item_in(piece)) items.insert(catalog[*item].name);
  }
  for (const auto& row : catalog.creatures) {
    if (!creatures.contains(row.name)) all.push_back({{Tile::Monster}, row.name});
  }
  for (const auto& row : catalog.items) {
    if (!catalog.is_plain() && !items.contains(row.name)) all.push_back({{Tile::Item}, row.name});
  }
  // The stock's tiles that have no description are only stages of others.
  for (const OwnTile& tile : catalog.tiles) {
    if (tile.stock.empty() || is_paintable(tile)) all.push_back({{Tile::Own}, tile.name});
  }
  for (const OwnTile& tile : stock_catalog()->tiles) {
    if (is_paintable(tile) && is_on_offer(board, tile)) all.push_back({{Tile::Own}, tile.name});
  }
  return all;
}

Swatch swatch_at(const Board& board, Point at) {
  const auto found = board.placed.find(at);
  return found == board.placed.end() ? swatch_of(board, board.grid[at])
                                     : Swatch{board.grid[at], found->second.name};
}

Swatch swatch_of(const Board& board, Piece piece) {
  if (piece.stack == StackId::None || (piece.tile != Tile::Own && piece.tile != Tile::Floor)) return {piece};
  const std::vector<std::string> names = names_in(*board.catalog, stack_of(board, piece));
  return names.size() == 1 ? Swatch{{Tile::Own}, names.front()} : Swatch{piece};
}

std::optional<Swatch> stock_swatch(const Board& board, char32_t glyph) {
  for (const OwnTile& tile : stock_catalog()->tiles) {
    if (static_cast<char32_t>(tile.glyph) == glyph && is_paintable(tile) && is_on_offer(board, tile))
      return Swatch{{Tile::Own}, tile.name};
  }
  return std::nullopt;
}

}  // namespace grotto

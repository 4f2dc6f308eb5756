#include "edit/palette.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "edit/tools/layering.hpp"
#include "model/spelling.hpp"
#include "text/descriptions.hpp"

namespace grotto::edit {
namespace {

const OwnTile* own_tile_in(const Board& board, const Swatch& swatch) {
  return swatch.piece.tile == Tile::Own ? tile_to_paint(board, swatch.kind) : nullptr;
}

std::optional<CreatureKindId> creature_in(const Board& board, const Swatch& swatch) {
  return swatch.kind.empty() ? board.creature_in(swatch.piece)
                             : find_named<CreatureKindId>(board.catalog->creatures, swatch.kind);
}

std::optional<ItemId> item_in(const Board& board, const Swatch& swatch) {
  return swatch.kind.empty() ? board.item_in(swatch.piece)
                             : find_named<ItemId>(board.catalog->items, swatch.kind);
}

// Players may call four pieces "guard", but an author has to tell them apart, and to name them in rules.
std::string spaced(std::string name) {
  std::replace(name.begin(), name.end(), '_', ' ');
  return name;
}

}  // namespace

std::vector<Swatch> palette_order(const Board& board) {
  const auto rank = [&](const Swatch& swatch) {
    if (const OwnTile* tile = own_tile_in(board, swatch)) return tile->stock.empty() ? 0 : 2;
    // A dungeon's catalog has hundreds of rows that no glyph draws, which would bury the wall and the hero.
    const bool is_drawn =
        swatch.kind.empty() && (board.creature_in(swatch.piece) || board.item_in(swatch.piece));
    return is_drawn ? 1 : 2;
  };
  std::vector<Swatch> pieces = swatches(board);
  std::stable_sort(pieces.begin(), pieces.end(),
                   [&](const Swatch& a, const Swatch& b) { return rank(a) < rank(b); });
  return pieces;
}

PaletteEntry entry_for(const Board& board, const Swatch& swatch) {
  const Catalog& catalog = *board.catalog;
  PaletteEntry entry{swatch, "", "", swatch.kind.empty() ? glyph_of(board, swatch.piece) : ' ',
                     look_of(board, swatch)};
  if (const OwnTile* tile = own_tile_in(board, swatch)) {
    entry.name = spaced(tile->name);
    entry.help = tile->description.empty()
                     ? fmt::format("on the {} layer", catalog.layer_names[to_index(tile->layer)])
                     : tile->description;
    const char glyph = glyph_of(*tile, board.legend);
    const std::optional<Stack> drawn = stack_drawn_as(board, glyph);
    if ((!drawn || drawn == stack_named(catalog, tile->name)) && is_free_glyph(glyph)) entry.glyph = glyph;
  } else if (const Stack stack = stack_of(board, swatch.piece); !stack.flats.empty()) {
    entry.name = in_words(catalog, stack);
    entry.help = "a stack of the legend";
  } else if (const auto kind = creature_in(board, swatch)) {
    entry.name = spaced(catalog[*kind].name);
    entry.help = summary_of(catalog[*kind]);
  } else if (const auto item = item_in(board, swatch)) {
    entry.name = spaced(catalog[*item].name);
    entry.help = summary_of(catalog[*item]);
  } else {
    entry.name = catalog.title_of(swatch.piece.tile);
    entry.help = info(swatch.piece.tile).help;
  }
  return entry;
}

CellView look_of(const Board& board, const Swatch& swatch) {
  if (const OwnTile* tile = own_tile_in(board, swatch)) return with_own_tile({}, board, *tile);
  if (swatch.kind.empty()) return cell_view_of(board, swatch.piece);
  if (const auto kind = creature_in(board, swatch)) return cell_view_of(board, *kind);
  if (const auto item = item_in(board, swatch)) return cell_view_of(board, *item);
  return cell_view_of(board, swatch.piece);
}

}  // namespace grotto::edit

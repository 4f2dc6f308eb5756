#include "sim/glyph_rows.hpp"

#include "model/spelling.hpp"

namespace grotto {
namespace {

char glyph_at(const BoardState& state, CellIndex at, const Catalog& catalog, const GlyphNames& legend) {
  const Cell cell = state.terrain[at];
  const Flat flat = state.terrain.flat(at);
  for (auto layer = catalog.layers.rbegin(); layer != catalog.layers.rend(); ++layer) {
    const TileId tile = *layer == LayerId::Object ? cell.own_id() : flat.on(*layer);
    if (tile != TileId::None) return glyph_of(catalog[tile], legend);
    if (*layer == LayerId::Object && cell.top != Tile::Floor) break;
  }
  const char own = cell.top == Tile::Monster && !catalog.is_plain()
                       ? catalog[state.creatures[cell.actor_number()].kind].glyph
                       : '\0';
  return own != 0 ? own : info(cell.top).glyph;
}

}  // namespace

std::vector<std::string> glyph_rows(const BoardState& state, const Catalog& catalog,
                                    const GlyphNames& legend) {
  const Terrain& terrain = state.terrain;
  std::vector<std::string> rows(to_index(terrain.size().height));
  for_each_point(terrain.size(), [&](Point p) {
    rows[to_index(p.y)] += glyph_at(state, terrain.index_of(p), catalog, legend);
  });
  // Backwards, so that the first item of a pile is the one that shows.
  for (auto pile = state.piles.rbegin(); pile != state.piles.rend() && !catalog.is_plain(); ++pile) {
    // Older engines could leave a pile off the board.
    if (pile->at < 0 || terrain.top(pile->at) != Tile::Item) continue;
    const Point p = terrain.point_of(pile->at);
    const char own = catalog[pile->amount.item].glyph;
    rows[to_index(p.y)][to_index(p.x)] = own != 0 ? own : info(Tile::Item).glyph;
  }
  return rows;
}

std::vector<std::string> layer_rows(const BoardState& state, LayerId layer, const Board& board) {
  const Terrain& terrain = state.terrain;
  std::vector<std::string> rows(to_index(terrain.size().height));
  for_each_point(terrain.size(), [&](Point p) {
    const TileId tile = terrain.flat(terrain.index_of(p)).on(layer);
    rows[to_index(p.y)] += tile == TileId::None ? ' ' : glyph_of((*board.catalog)[tile], board.legend);
  });
  return rows;
}

}  // namespace grotto

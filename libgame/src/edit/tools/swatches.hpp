#pragma once

#include <optional>
#include <string>
#include <vector>
#include "model/board.hpp"

namespace grotto {

// Something to paint with. A creature or item that has no glyph goes by its name in the catalog, and so does
// any own tile, whose piece is Tile::Own.
struct Swatch {
  Piece piece;
  std::string kind{};

  friend bool operator==(const Swatch&, const Swatch&) = default;
};

// The palette, every other row of the catalog, and then the stock.
std::vector<Swatch> swatches(const Board& board);
Swatch swatch_at(const Board& board, Point at);
Swatch swatch_of(const Board& board, Piece piece);
// For a glyph that means nothing on the board yet.
std::optional<Swatch> stock_swatch(const Board& board, char32_t glyph);

}  // namespace grotto

#pragma once

#include <string>
#include <vector>

#include "edit/tools/swatches.hpp"
#include "play/view/scene.hpp"

namespace grotto::edit {

// A piece as it is offered. It refers to the board's catalog.
struct PaletteEntry {
  Swatch swatch;
  std::string name;
  std::string help;
  // What to type for it. A space if there is nothing.
  char glyph = ' ';
  CellView look{};
};

// The level's own pieces, then the built-in ones, and then the stock's.
std::vector<Swatch> palette_order(const Board& board);
PaletteEntry entry_for(const Board& board, const Swatch& swatch);
CellView look_of(const Board& board, const Swatch& swatch);

}  // namespace grotto::edit

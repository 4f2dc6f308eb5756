#pragma once

#include <optional>
#include <vector>

#include "base/chance.hpp"
#include "model/board.hpp"

namespace grotto {

struct Stock {
  Tile tile = Tile::Floor;
  int count = 0;
};

// Gives a layout a hero, a far exit, diamonds off the straight way between them, and the stock, with nothing
// dangerous near the start. False if it is too cramped for them.
bool populate(Grid<Piece>& grid, int diamonds, const std::vector<Stock>& stock, Roll& roll);

}  // namespace grotto

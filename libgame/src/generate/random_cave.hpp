#pragma once

#include <vector>

#include "base/chance.hpp"
#include "model/board.hpp"

namespace grotto {

struct TileCount {
  Tile tile = Tile::Floor;
  int count = 0;
};

// The pieces that the settings ask for. If they would choke a small map, those not named shrink with it.
// Throws InputError if they cannot fit.
std::vector<TileCount> cave_counts(const Overrides& settings);

// Dirt within a border, with a hero, an exit and exactly this stock, which must fit.
Grid<Piece> random_cave(Size size, const std::vector<TileCount>& stock, Roll& roll);

}  // namespace grotto

#pragma once

#include <optional>
#include <vector>

#include "base/chance.hpp"
#include "model/board.hpp"

namespace grotto {

inline constexpr int kUnreached = -1;

// The points that are not on the edge, in reading order.
std::vector<Point> interior_of(Size size);

inline bool is_interior(Size size, Point p) { return size.contains(p) && !size.on_edge(p); }

inline Point random_interior(Size size, Roll& roll) {
  const int x = roll.between(1, size.width - 2);
  return {x, roll.between(1, size.height - 2)};
}

// Straight steps from `origin` over anything but wall and border, or kUnreached.
Grid<int> walking_distances(const Grid<Piece>& grid, Point origin);

int count_around(const Grid<Piece>& grid, Point p, Tile tile);

}  // namespace grotto

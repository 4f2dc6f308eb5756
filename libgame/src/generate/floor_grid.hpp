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

// Straight steps from `origin` over anything but wall, border and water, or kUnreached.
Grid<int> walking_distances(const Grid<Piece>& grid, Point origin);

int count_around(const Grid<Piece>& grid, Point p, Tile tile);

}  // namespace grotto

#include "generate/floor_grid.hpp"

#include <algorithm>

namespace grotto {

std::vector<Point> interior_of(Size size) {
  std::vector<Point> points;
  for_each_point(size, [&](Point p) {
    if (!size.on_edge(p)) points.push_back(p);
  });
  return points;
}

Grid<int> walking_distances(const Grid<Piece>& grid, Point origin) {
  Grid<int> distances(grid.size(), kUnreached);
  distances[origin] = 0;
  std::vector<Point> queue{origin};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const Direction direction : kStraightDirections) {
      const Point p = queue[next] + delta(direction);
      if (!grid.contains(p) || distances[p] != kUnreached || grid[p].tile == Tile::Wall ||
          grid[p].tile == Tile::Border || grid[p].tile == Tile::Water)
        continue;
      distances[p] = distances[queue[next]] + 1;
      queue.push_back(p);
    }
  }
  return distances;
}

int count_around(const Grid<Piece>& grid, Point p, Tile tile) {
  return static_cast<int>(std::count_if(kDirections.begin(), kDirections.end(), [&](Direction direction) {
    return grid.contains(p + delta(direction)) && grid[p + delta(direction)].tile == tile;
  }));
}

}  // namespace grotto

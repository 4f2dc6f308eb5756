#include "model/board.hpp"

#include <algorithm>

namespace grotto {
namespace {

bool can_start_on(Tile tile) {
  return tile == Tile::Floor || tile == Tile::Quiver || tile == Tile::Charge || tile == Tile::Gate ||
         has(tile, Trait::Grabbable);
}

}  // namespace

std::vector<Point> Board::find(Tile tile) const {
  std::vector<Point> found;
  for_each_point(grid.size(), [&](Point p) {
    if (grid[p].tile == tile) found.push_back(p);
  });
  return found;
}

int Board::count(Tile tile) const {
  const auto& cells = grid.cells();
  return static_cast<int>(
      std::count_if(cells.begin(), cells.end(), [&](Piece piece) { return piece.tile == tile; }));
}

Tile plain_door(const Board& board) {
  const bool only_way_out = board.count(Tile::Hero) > 0 && board.count(Tile::ClosedExit) == 0;
  return only_way_out || board.rules.resolve().preset == Preset::Cave ? Tile::OpenExit : Tile::Entry;
}

std::vector<Point> cells_inside(Size size, Point door) {
  std::vector<Point> cells;
  for (const Direction direction : kDirections) {
    if (size.contains(door + delta(direction))) cells.push_back(door + delta(direction));
  }
  std::stable_partition(cells.begin(), cells.end(), [&](Point p) { return !size.on_edge(p); });
  return cells;
}

std::vector<Point> starts_of(const Board& board) {
  if (std::vector<Point> heroes = board.find(Tile::Hero); !heroes.empty()) return heroes;
  for (const Tile kind : {Tile::Entry, Tile::OpenExit}) {
    for (const Point door : board.find(kind)) {
      for (const Point p : cells_inside(board.grid.size(), door)) {
        if (can_start_on(board.grid[p].tile)) return {p};
      }
    }
  }
  return {};
}

std::vector<std::string> glyph_rows(const Board& board) {
  std::vector<std::string> rows(slot(board.grid.height()));
  for_each_point(board.grid.size(), [&](Point p) { rows[slot(p.y)] += info(board.grid[p].tile).glyph; });
  return rows;
}

std::uint64_t grid_digest(const Board& board) {
  Digest digest;
  digest.add(board.grid.width());
  for (const Piece piece : board.grid.cells()) digest.add(slot(piece.tile) << 8U | slot(piece.facing));
  return digest.value();
}

}  // namespace grotto

#include "edit/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "edit/clip.hpp"
#include "edit/tools.hpp"

namespace grotto {

std::vector<Swatch> swatches(const Board& board) {
  const Catalog& catalog = *board.catalog;
  const std::vector<Piece> pieces = palette(board);
  std::vector<Swatch> all;
  all.reserve(pieces.size());
  std::set<std::string> creatures{catalog[CreatureKindId::Monster].name};
  std::set<std::string> items;
  for (const Piece piece : pieces) {
    all.push_back({piece});
    if (piece.glyph == 0) continue;
    if (const auto kind = board.creature_drawn_as(piece.glyph)) creatures.insert(catalog[*kind].name);
    if (const auto item = board.item_drawn_as(piece.glyph)) items.insert(catalog[*item].name);
  }
  if (catalog.is_plain()) return all;
  for (const auto& row : catalog.creatures) {
    if (!creatures.contains(row.name)) all.push_back({{Tile::Monster}, row.name});
  }
  for (const auto& row : catalog.items) {
    if (!items.contains(row.name)) all.push_back({{Tile::Item}, row.name});
  }
  return all;
}

Swatch swatch_at(const Board& board, Point at) {
  const auto found = board.placed.find(at);
  return {board.grid[at], found == board.placed.end() ? "" : found->second.name};
}

std::vector<Point> line_cells(Point from, Point to) {
  const int steps = steps_between(from, to);
  const Point span = to - from;
  std::vector<Point> cells(slot(steps + 1), from);
  for (int step = 1; step <= steps; ++step) {
    const auto along = [&](int length) { return static_cast<int>(std::lround(1.0 * length * step / steps)); };
    cells[slot(step)] = from + Point{along(span.x), along(span.y)};
  }
  return cells;
}

std::vector<Point> outline_cells(Area area) {
  std::vector<Point> cells;
  for_each_point(area.size, [&](Point p) {
    if (area.size.on_edge(p)) cells.push_back(area.corner + p);
  });
  return cells;
}

std::vector<Point> block_cells(Area area) {
  std::vector<Point> cells;
  for_each_point(area.size, [&](Point p) { cells.push_back(area.corner + p); });
  return cells;
}

std::vector<Point> flood_cells(const Board& board, Point from) {
  const Swatch sought = swatch_at(board, from);
  Grid<std::uint8_t> seen(board.grid.size());
  seen[from] = 1;
  std::vector<Point> cells{from};
  for (std::size_t next = 0; next < cells.size(); ++next) {
    for (const Direction direction : kStraightDirections) {
      const Point p = cells[next] + delta(direction);
      if (!seen.contains(p) || seen[p] != 0) continue;
      seen[p] = 1;
      if (swatch_at(board, p) == sought) cells.push_back(p);
    }
  }
  // The cell that was asked for comes last, which is where a start goes.
  std::reverse(cells.begin(), cells.end());
  return cells;
}

std::vector<Dab> dabs_of(Size board, std::span<const Point> cells, Piece piece, Mirror mirror) {
  if (piece.tile == Tile::Hero && !cells.empty()) return {{cells.back(), piece}};
  std::vector<Dab> dabs;
  dabs.reserve(cells.size());
  for (const Point p : cells) dabs.push_back({p, piece});
  const auto reflect = [&](Transform flip) {
    std::vector<Dab> images = dabs;
    for (Dab& dab : images) dab = {transformed(dab.at, board, flip), transformed(dab.piece, flip)};
    // Where the two meet, what was drawn covers its image.
    dabs.insert(dabs.begin(), images.begin(), images.end());
  };
  if (mirror == Mirror::Across || mirror == Mirror::Both) reflect(Transform::FlipAcross);
  if (mirror == Mirror::Down || mirror == Mirror::Both) reflect(Transform::FlipDown);
  return dabs;
}

void paint_cells(Draft& draft, std::span<const Point> cells, const Swatch& swatch, Mirror mirror) {
  const std::vector<Dab> dabs = dabs_of(draft.board().grid.size(), cells, swatch.piece, mirror);
  for (const Dab& dab : dabs) paint(draft, dab.at, dab.piece);
  if (swatch.kind.empty()) return;
  Board next = draft.board();
  for (const Dab& dab : dabs) {
    if (next.grid.contains(dab.at)) next.placed[dab.at].name = swatch.kind;
  }
  draft.become(next);
}

}  // namespace grotto

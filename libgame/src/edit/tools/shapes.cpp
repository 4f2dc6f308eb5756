#include "edit/tools/shapes.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include "base/diagnostic.hpp"
#include "edit/tools/clip.hpp"
#include "edit/tools/layering.hpp"
#include "edit/tools/tools.hpp"

namespace grotto {

std::vector<Point> line_cells(Point from, Point to) {
  const int steps = steps_between(from, to);
  const Point span = to - from;
  std::vector<Point> cells(to_index(steps + 1), from);
  for (int step = 1; step <= steps; ++step) {
    const auto along = [&](int length) { return static_cast<int>(std::lround(1.0 * length * step / steps)); };
    cells[to_index(step)] = from + Point{along(span.x), along(span.y)};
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
  Piece piece = swatch.piece;
  const bool is_tile = piece.tile == Tile::Own && !swatch.kind.empty();
  if (is_tile) {
    bring_mechanic_of(draft, swatch.kind);
    const Catalog& catalog = *draft.board().catalog;
    const std::optional<TileId> tile = catalog.tile_named(swatch.kind);
    if (!tile)
      throw InputError(Place::whole("not painted"),
                       fmt::format("the file no longer has the tile '{}'", swatch.kind));
    piece = draft.piece_for(stack_of(catalog, thing_of(*tile)));
  } else if (piece.stack != StackId::None && !draft.board().stacks.contains(piece.stack)) {
    throw InputError(Place::whole("not painted"), "the file no longer has the piece in hand; choose another");
  }
  const std::vector<Dab> dabs = dabs_of(draft.board().grid.size(), cells, piece, mirror);
  for (const Dab& dab : dabs) paint(draft, dab.at, dab.piece);
  if (swatch.kind.empty() || is_tile) return;
  Board next = draft.board();
  for (const Dab& dab : dabs) {
    if (next.grid.contains(dab.at)) next.placed[dab.at].name = swatch.kind;
  }
  draft.become(next);
}

std::size_t replace_all(Draft& draft, Point like, const Swatch& swatch, Area area) {
  const Board& board = draft.board();
  const Stack sought = stack_of(board, board.grid[like]);
  const LayerId layer = sought.top(*board.catalog);
  const auto placed_name = [&](Point p) { return board.placed.contains(p) ? board.placed.at(p).name : ""; };
  std::vector<Point> cells;
  for (const Point p : block_cells(area)) {
    const Stack stack = stack_of(board, board.grid[p]);
    const bool is_alike = sought.empty()
                              ? stack.empty()
                              : stack.on(layer) == sought.on(layer) &&
                                    (layer != LayerId::Object || placed_name(p) == placed_name(like));
    if (is_alike) cells.push_back(p);
  }
  for (const Point p : cells) {
    const Piece rest = without_layer(draft, p, layer);
    layer == LayerId::Object ? place_piece(draft, p, rest) : draft.put(p, rest);
  }
  if (swatch != Swatch{}) paint_cells(draft, cells, swatch, Mirror::Off);
  return cells.size();
}

}  // namespace grotto

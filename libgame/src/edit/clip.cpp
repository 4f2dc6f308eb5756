#include "edit/clip.hpp"

#include <algorithm>
#include <cstdlib>

#include "edit/tools.hpp"

namespace grotto {
namespace {

// Visits each table of things that cells carry, as a pointer to that member of a board.
template <typename Visit>
void for_each_cargo(Visit visit) {
  visit(&Board::labels);
  visit(&Board::signs);
  visit(&Board::locks);
  visit(&Board::placed);
  visit(&Board::destinations);
}

// Copies the cells of `area` with their cargo. Those that `place` takes off the target are dropped.
template <typename PlaceOf>
void carry_cells(const Board& source, Area area, Board& target, PlaceOf place) {
  for_each_point(area.size, [&](Point offset) {
    const Point p = area.corner + offset;
    if (target.grid.contains(place(p))) target.grid[place(p)] = source.grid[p];
  });
  for_each_cargo([&](auto table) {
    for (const auto& entry : source.*table) {
      if (area.contains(entry.first) && target.grid.contains(place(entry.first)))
        (target.*table)[place(entry.first)] = entry.second;
    }
  });
}

void drop_cargo(Board& board, Area area) {
  for_each_cargo([&](auto table) {
    std::erase_if(board.*table, [&](const auto& entry) { return area.contains(entry.first); });
  });
}

void wipe_area(Board& board, Area area) {
  drop_cargo(board, area);
  for_each_point(area.size, [&](Point offset) { board.grid[area.corner + offset] = {}; });
}

Area stamp_clip(Board& board, Board clip, Point corner) {
  const Size room = board.grid.size();
  const Area area = kept_within({corner, clip.grid.size()}, room);
  drop_cargo(board, area);
  // A name picks out one door, so the copy of a door goes without.
  for (const auto& present : board.locks) {
    for (auto& copy : clip.locks) {
      if (copy.second.name == present.second.name) copy.second.name.clear();
    }
  }
  carry_cells(clip, {{}, clip.grid.size()}, board, [&](Point p) { return p + area.corner; });
  return {area.corner, {std::min(area.size.width, room.width), std::min(area.size.height, room.height)}};
}

Area replace_area(Draft& draft, Area area, Board clip, Point corner) {
  Board next = draft.board();
  wipe_area(next, area);
  const Area covered = stamp_clip(next, std::move(clip), corner);
  draft.become(next);
  return covered;
}

}  // namespace

Point transformed(Point p, Size size, Transform transform) {
  switch (transform) {
    case Transform::FlipAcross: return {size.width - 1 - p.x, p.y};
    case Transform::FlipDown: return {p.x, size.height - 1 - p.y};
    case Transform::TurnRight: return {size.height - 1 - p.y, p.x};
    case Transform::TurnLeft: break;
  }
  return {p.y, size.width - 1 - p.x};
}

Piece transformed(Piece piece, Transform transform) {
  if (!has(piece.tile, Trait::Faces)) return piece;
  // A block of one cell turns about its own middle.
  const Point heading = transformed(delta(piece.facing), {1, 1}, transform);
  piece.facing = kDirections[slot(std::find(kDeltas.begin(), kDeltas.end(), heading) - kDeltas.begin())];
  return piece;
}

Board transformed(const Board& board, Transform transform) {
  const Size size = board.grid.size();
  const auto place = [&](Point p) { return transformed(p, size, transform); };
  const auto covered = [&](Area area) {
    const Point last = area.corner + Point{area.size.width - 1, area.size.height - 1};
    return area_between(place(area.corner), place(last));
  };
  Board result = board;
  drop_cargo(result, {{}, size});
  result.grid = Grid<Piece>(covered({{}, size}).size);
  carry_cells(board, {{}, size}, result, place);
  for_each_point(result.grid.size(),
                 [&](Point p) { result.grid[p] = transformed(result.grid[p], transform); });
  for (Zone& zone : result.zones) zone.area = covered(zone.area);
  return result;
}

Area area_between(Point a, Point b) {
  return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1}};
}

Area kept_within(Area area, Size board) {
  return {{std::max(0, std::min(area.corner.x, board.width - area.size.width)),
           std::max(0, std::min(area.corner.y, board.height - area.size.height))},
          area.size};
}

Board copy_area(const Board& board, Area area) {
  Board clip;
  clip.grid = Grid<Piece>(area.size);
  carry_cells(board, area, clip, [&](Point p) { return p - area.corner; });
  return clip;
}

void clear_area(Draft& draft, Area area) {
  Board next = draft.board();
  wipe_area(next, area);
  draft.become(next);
}

Area paste(Draft& draft, const Board& clip, Point corner) { return replace_area(draft, {}, clip, corner); }

Area move_area(Draft& draft, Area area, Point corner) {
  return replace_area(draft, area, copy_area(draft.board(), area), corner);
}

std::optional<Area> transform_area(Draft& draft, Area area, Transform transform) {
  Board clip = transformed(copy_area(draft.board(), area), transform);
  if (!draft.board().grid.contains({clip.grid.width() - 1, clip.grid.height() - 1})) return std::nullopt;
  return replace_area(draft, area, std::move(clip), area.corner);
}

void move_edge(Draft& draft, Direction edge, int cells) {
  const bool sideways = delta(edge).x != 0;
  Size size = draft.board().grid.size();
  (sideways ? size.width : size.height) += cells;
  if (edge == Direction::Right || edge == Direction::Down) return resize(draft, size);
  // Seen in a mirror, the near edge is the far one.
  const Transform flip = sideways ? Transform::FlipAcross : Transform::FlipDown;
  Draft mirrored(transformed(draft.board(), flip));
  resize(mirrored, size);
  draft.become(transformed(mirrored.board(), flip));
}

}  // namespace grotto

#include "edit/tools/clip.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "edit/tools/layering.hpp"
#include "edit/tools/tools.hpp"
#include "formats/native/grid_text.hpp"

namespace grotto {
namespace {

// Copies the cells of `area` with what they carry. Those that `place` takes off the target are dropped.
template <typename PlaceOf>
void carry_cells(const Board& source, Area area, Board& target, PlaceOf place) {
  for_each_point(area.size, [&](Point offset) {
    const Point p = area.corner + offset;
    if (target.grid.contains(place(p))) target.grid[place(p)] = source.grid[p];
  });
  for_each_cell_table([&](auto table) {
    for (const auto& entry : source.*table) {
      if (area.contains(entry.first) && target.grid.contains(place(entry.first)))
        (target.*table)[place(entry.first)] = entry.second;
    }
  });
}

void erase_cell_entries(Board& board, Area area) {
  for_each_cell_table([&](auto table) {
    std::erase_if(board.*table, [&](const auto& entry) { return area.contains(entry.first); });
  });
}

void wipe_area(Board& board, Area area) {
  erase_cell_entries(board, area);
  for_each_point(area.size, [&](Point offset) { board.grid[area.corner + offset] = {}; });
}

// Gives each cell the piece for `change` of its stack on the board `to`, in the same glyph if that fits.
template <typename Change>
void redraw(Grid<Piece>& grid, const Board& from, Board& to, Change change) {
  std::map<std::pair<Tile, StackId>, Piece> known;
  for_each_point(grid.size(), [&](Point p) {
    Piece& piece = grid[p];
    if (piece.stack == StackId::None) return;
    const auto [entry, is_new] = known.try_emplace({piece.tile, piece.stack});
    if (is_new) {
      const Stack stack = change(stack_of(from, piece));
      const std::optional<Piece> alike = piece_drawn_as(to, glyph_of(from, piece));
      entry->second = {piece.tile, piece.facing, alike.value_or(Piece{}).stack};
      if (!alike || stack.tile() != piece.tile || stack_of(to, entry->second) != stack)
        entry->second = piece_for(to, stack);
    }
    piece = {entry->second.tile, piece.facing, entry->second.stack};
  });
}

Board blank_clip(const Board& board, Size size) {
  Board clip;
  clip.catalog = board.catalog;
  clip.legend = board.legend;
  clip.stacks = board.stacks;
  clip.grid = Grid<Piece>(size);
  return clip;
}

Area stamp_clip(Board& board, Board clip, Point corner) {
  const Size room = board.grid.size();
  const Area area = kept_within({corner, clip.grid.size()}, room);
  erase_cell_entries(board, area);
  redraw(clip.grid, clip, board,
         [&](const Stack& stack) { return translated(stack, *clip.catalog, *board.catalog); });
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
  piece.facing = kDirections[to_index(std::find(kDeltas.begin(), kDeltas.end(), heading) - kDeltas.begin())];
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
  erase_cell_entries(result, {{}, size});
  result.grid = Grid<Piece>(covered({{}, size}).size);
  carry_cells(board, {{}, size}, result, place);
  for_each_point(result.grid.size(),
                 [&](Point p) { result.grid[p] = transformed(result.grid[p], transform); });
  const auto turn = [&](Direction way) { return transformed(Piece{Tile::Arrow, way}, transform).facing; };
  const Catalog& catalog = *board.catalog;
  const Renaming turned_name = [&](const std::string& name) {
    const std::optional<std::string> other = redirected(name, turn);
    return other && catalog.tile_named(*other) ? *other : name;
  };
  redraw(result.grid, board, result,
         [&](const Stack& stack) { return translated(stack, catalog, catalog, turned_name); });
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

Board clip_of_rows(const Board& board, std::string_view rows) {
  const Place place = Place::whole("not pasted");
  rows.remove_prefix(std::min(rows.find_first_not_of('\n'), rows.size()));
  rows = rows.substr(0, rows.find_last_not_of('\n') + 1);
  if (rows.empty()) throw InputError(place, "the text has no rows of glyphs");
  const std::vector<std::string_view> lines = split(rows, '\n');
  std::int64_t width = 0;
  for (const std::string_view line : lines) width = std::max<std::int64_t>(width, std::ssize(line));
  check_board_size(width, std::ssize(lines), place);

  // On bare floor a glyph gives the same piece every time, but `+` depends on there being a start and an
  // exit.
  Board bare = board;
  bare.grid = Grid<Piece>({3, 1});
  for (const auto& [x, tile] : {std::pair{1, Tile::Hero}, std::pair{2, Tile::ClosedExit}}) {
    if (board.count(tile) > 0 || rows.find(info(tile).glyph) != std::string_view::npos)
      bare.grid[{x, 0}] = {tile};
  }
  std::map<char32_t, std::optional<Piece>> pieces{{U' ', Piece{}}};
  Board clip = blank_clip(board, {static_cast<int>(width), static_cast<int>(lines.size())});
  for (Point at; at.y < clip.grid.height(); at = {0, at.y + 1}) {
    for (std::string_view rest = lines[to_index(at.y)]; !rest.empty(); ++at.x) {
      const char32_t glyph = take_character(rest);
      if (!pieces.contains(glyph)) pieces[glyph] = piece_for_glyph(bare, {}, glyph);
      const std::optional<Piece>& piece = pieces[glyph];
      if (!piece)
        throw InputError(place,
                         fmt::format("no piece has the glyph '{}' ({})", to_utf8(glyph), describe(at)));
      clip.grid[at] = *piece;
    }
  }
  return clip;
}

Board copy_area(const Board& board, Area area) {
  Board clip = blank_clip(board, area.size);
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

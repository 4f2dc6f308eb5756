#include "edit/tools/tools.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "edit/tools/layering.hpp"

namespace grotto {
namespace {

constexpr Size kBlankSize{20, 12};

template <typename Edit>
void amend(Draft& draft, Edit&& edit) {
  Board next = draft.board();
  edit(next);
  draft.become(next);
}

bool has_inside(Size size) { return size.width > 2 && size.height > 2; }

// Whether a wall runs round the edge, give or take some doors and gaps.
bool is_framed(const Grid<Piece>& grid) {
  int balance = 0;
  for_each_point(grid.size(), [&](Point p) {
    if (grid.size().on_edge(p)) balance += is_masonry(grid[p].tile) ? 1 : -2;
  });
  return has_inside(grid.size()) && is_masonry(grid[{0, 0}].tile) && balance > 0;
}

Grid<Piece> resized(const Grid<Piece>& old, Size size) {
  const bool framed = has_inside(size) && is_framed(old);
  // The old row or column that supplies a new one, or one off the board.
  const auto source = [&](int place, int old_count, int count) {
    if (framed && place == count - 1) return old_count - 1;
    return framed && place == old_count - 1 ? -1 : place;
  };
  Grid<Piece> grid(size);
  for_each_point(size, [&](Point p) {
    const Point from{source(p.x, old.width(), size.width), source(p.y, old.height(), size.height)};
    if (old.contains(from)) {
      grid[p] = old[from];
    } else if (framed && size.on_edge(p)) {
      grid[p] = old[{0, 0}];
    }
  });
  return grid;
}

// Where `resized` takes a cell, if it keeps it.
std::optional<Point> moved_by_resize(Point p, Size old, Size size, bool framed) {
  const auto move = [&](int place, int old_count, int count) {
    if (framed && place == old_count - 1) return count - 1;
    return framed && place == count - 1 ? -1 : place;
  };
  const Point to{move(p.x, old.width, size.width), move(p.y, old.height, size.height)};
  return size.contains(to) ? std::optional(to) : std::nullopt;
}

void fit_fixtures(Board& board, Size size) {
  const bool framed = has_inside(size) && is_framed(board.grid);
  const auto carry = [&](auto& fixtures) {
    for (const auto& fixture : std::exchange(fixtures, {})) {
      if (const auto to = moved_by_resize(fixture.first, board.grid.size(), size, framed))
        fixtures[*to] = fixture.second;
    }
  };
  for_each_cell_table([&](auto table) { carry(board.*table); });
  fit_zones(board, size);
}

std::optional<Piece> catalog_piece(const Board& board, char32_t character) {
  if (character <= ' ' || character > '~') return std::nullopt;
  return piece_drawn_as(board, static_cast<char>(character));
}

void require_possible_size(std::int64_t width, std::int64_t height) {
  if (std::min(width, height) >= 1 && std::max(width, height) <= kMaxBoardSide) return;
  throw InputError(Place::whole("size"), fmt::format("each side must be from 1 to {}", kMaxBoardSide));
}

}  // namespace

Board blank_board() {
  Board board;
  board.grid = Grid<Piece>(kBlankSize);
  for_each_point(kBlankSize, [&](Point p) {
    if (kBlankSize.on_edge(p)) board.grid[p] = {Tile::Wall};
  });
  return board;
}

std::vector<Tile> palette() {
  std::vector<Tile> tiles;
  for (const TileInfo& row : kTiles) {
    if (!has(row.tile, Trait::Transient) && row.tile != Tile::Water) tiles.push_back(row.tile);
  }
  return tiles;
}

std::vector<Piece> palette(const Board& board) {
  std::vector<Piece> pieces;
  for (const Tile tile : palette()) pieces.push_back({tile});
  if (!board.catalog->is_plain()) pieces.push_back({Tile::Water});
  for (const Tile tile : {Tile::Monster, Tile::Item}) {
    for (char32_t glyph = '!'; glyph <= '~'; ++glyph) {
      if (const auto piece = catalog_piece(board, glyph); piece && piece->tile == tile)
        pieces.push_back(*piece);
    }
  }
  for (const auto& [glyph, names] : board.legend) {
    const Piece piece = catalog_piece(board, static_cast<char32_t>(glyph)).value_or(Piece{});
    if (names.size() > 1 && piece.tile != Tile::Monster && piece.tile != Tile::Item) pieces.push_back(piece);
  }
  return pieces;
}

std::optional<Piece> piece_for_glyph(const Board& board, Point at, char32_t glyph) {
  std::vector<Tile> tiles = palette();
  std::erase_if(tiles, [&](Tile tile) { return static_cast<char32_t>(info(tile).glyph) != glyph; });
  if (glyph == static_cast<char32_t>(info(Tile::Water).glyph) && !board.catalog->is_plain())
    return Piece{Tile::Water};
  if (tiles.empty()) return catalog_piece(board, glyph);
  const Piece present = board.grid[at];
  const auto same = std::find(tiles.begin(), tiles.end(), present.tile);
  if (same == tiles.end()) return Piece{tiles.front() == Tile::Entry ? plain_door(board) : tiles.front()};
  if (has(present.tile, Trait::Faces)) return rotated(present);
  return Piece{same + 1 == tiles.end() ? tiles.front() : *(same + 1)};
}

Piece rotated(Piece piece) {
  if (has(piece.tile, Trait::Faces)) piece.facing = turned(piece.facing, Turn::Right);
  return piece;
}

void place_piece(Draft& draft, Point at, Piece piece) {
  const Board& board = draft.board();
  const bool is_exit = piece.tile == Tile::ClosedExit || piece.tile == Tile::OpenExit;
  const bool loses_lock = board.locks.contains(at) && board.grid[at] != piece;
  const bool loses_destination = board.destinations.contains(at) && board.grid[at] != piece && !is_exit;
  if (!loses_lock && !loses_destination && !board.placed.contains(at)) return draft.put(at, piece);
  // The cell and its tables change together, since the text has to read after every change.
  amend(draft, [&](Board& next) {
    if (loses_lock) next.locks.erase(at);
    if (loses_destination) next.destinations.erase(at);
    next.placed.erase(at);
    next.grid[at] = piece;
  });
}

void paint(Draft& draft, Point at, Piece piece) {
  if (!draft.board().grid.contains(at)) return;
  if (piece.tile == Tile::Hero) {
    for (const Point start : draft.board().find(Tile::Hero)) {
      if (start != at) draft.put(start, without_layer(draft, start, LayerId::Object));
    }
  }
  if (!has(piece.tile, Trait::Faces)) piece.facing = Direction::Up;
  const Piece present = draft.board().grid[at];
  if (present.stack == StackId::None && (piece.stack == StackId::None || present.tile == Tile::Floor))
    return place_piece(draft, at, piece);
  const Stack coat = stack_of(draft.board(), piece);
  const Stack stack = painted_over(stack_of(draft.board(), present), coat);
  if (stack == coat) return place_piece(draft, at, piece);
  // An object that stays keeps its lock, level and facing.
  if (!coat.has(LayerId::Object)) return draft.put(at, draft.piece_for(stack, present.facing));
  place_piece(draft, at, draft.piece_for(stack, piece.facing));
}

void erase(Draft& draft, Point at) {
  if (!draft.board().grid.contains(at)) return;
  place_piece(
      draft, at,
      without_layer(draft, at, stack_of(draft.board(), draft.board().grid[at]).top(*draft.board().catalog)));
  if (draft.board().labels.contains(at)) amend(draft, [&](Board& board) { board.labels.erase(at); });
  if (draft.board().signs.contains(at)) amend(draft, [&](Board& board) { board.signs.erase(at); });
}

void fit_zones(Board& board, Size size) {
  std::erase_if(board.zones, [&](const Zone& zone) { return !size.contains(zone.area.corner); });
  for (Zone& zone : board.zones) {
    Area& area = zone.area;
    area.size = {std::min(area.size.width, size.width - area.corner.x),
                 std::min(area.size.height, size.height - area.corner.y)};
  }
}

void resize(Draft& draft, Size size) {
  require_possible_size(size.width, size.height);
  amend(draft, [&](Board& board) {
    fit_fixtures(board, size);
    board.grid = resized(board.grid, size);
  });
}

Size parse_size(std::string_view text) {
  text = trim(text);
  const std::size_t gap = std::min(text.find_first_of("xX, "), text.size());
  const std::size_t second = std::min(text.find_first_not_of("xX, ", gap), text.size());
  const auto width = parse_integer(text.substr(0, gap));
  const auto height = parse_integer(text.substr(second));
  if (!width || !height) throw InputError(Place::whole("size"), "write columns and rows, as in 30x20");
  require_possible_size(*width, *height);
  return {static_cast<int>(*width), static_cast<int>(*height)};
}

void assign_setting(Draft& draft, std::string_view assignment) {
  assignment = trim(assignment);
  const std::string_view name = trim(assignment.substr(0, assignment.size() - 1));
  amend(draft, [&](Board& board) {
    const SettingInfo* const setting = find_setting(name);
    if (assignment.ends_with('=') && setting != nullptr) return board.settings.erase(*setting);
    board.settings.assign(assignment, Place::whole("setting"));
  });
}

void switch_preset(Draft& draft) {
  const bool was_cave = draft.board().settings.resolve().preset == Preset::Cave;
  // The default goes unnamed, so that a bare board can be bare again.
  assign_setting(draft, was_cave ? "preset=" : "preset=cave");
  const Grid<Piece>& grid = draft.board().grid;
  if (!is_framed(grid)) return;
  const Tile old_frame = was_cave ? Tile::Border : Tile::Wall;
  for_each_point(grid.size(), [&](Point p) {
    if (grid.size().on_edge(p) && grid[p].tile == old_frame)
      draft.put(p, {was_cave ? Tile::Wall : Tile::Border});
  });
}

void set_name(Draft& draft, std::string_view name) {
  amend(draft, [&](Board& board) { board.credits.name = trim(name); });
}

void set_proof(Draft& draft, std::optional<Proof> proof) {
  amend(draft, [&](Board& board) { board.proof = std::move(proof); });
}

}  // namespace grotto

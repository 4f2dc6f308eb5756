#include "model/board.hpp"

#include <algorithm>

namespace grotto {
namespace {

bool can_start_on(Tile tile) {
  return tile == Tile::Floor || tile == Tile::Quiver || tile == Tile::Charge || tile == Tile::Gate ||
         tile == Tile::Item || has(tile, Trait::Grabbable);
}

template <typename Id, typename Row>
std::optional<Id> row_drawn_as(const Board& board, const std::vector<Row>& rows, char glyph) {
  if (const auto named = board.legend.find(glyph); named != board.legend.end()) {
    for (const std::string& name : named->second) {
      if (const std::optional<Id> id = find_named<Id>(rows, name)) return id;
    }
    return std::nullopt;
  }
  const auto row = std::find_if(rows.begin(), rows.end(),
                                [&](const Row& one) { return glyph != 0 && one.glyph == glyph; });
  return row == rows.end() ? std::nullopt : std::optional(static_cast<Id>(row - rows.begin()));
}

void add_fixtures(Digest& digest, const Board& board) {
  const auto add_point = [&](Point p) { digest.add(p.x).add(p.y); };
  // A potion may do more on a board of this name.
  if (!board.catalog->is_plain())
    digest.add(board.catalog->digest).add(board.credits.name);
  else if (board.catalog->digest != 0)
    digest.add(board.catalog->digest);
  for (const auto& [glyph, names] : board.legend) {
    for (const std::string& name : names) digest.add(glyph).add(name);
  }
  for (const std::string& name : board.mechanics) digest.add(name);
  if (!board.fish.empty()) digest.add(board.fish);
  for (const auto& [point, name] : board.destinations) digest.add(point.x).add(point.y).add(name);
  for (const auto& [point, placed] : board.placed)
    digest.add(point.x)
        .add(point.y)
        .add(placed.name)
        .add(placed.level)
        .add(placed.count)
        .add(placed.champion);
  for (const Zone& zone : board.zones) {
    digest.add(zone.name).add(zone.area.size.width).add(zone.area.size.height);
    add_point(zone.area.corner);
  }
  for (const auto& [point, lock] : board.locks) {
    add_point(point);
    digest.add(lock.name).add(lock.sealed).add(lock.hero_class).add(lock.levels.least).add(lock.levels.most);
    for (const auto& [item, count] : lock.needs) digest.add(item).add(count);
    for (const std::string& zone : lock.near) digest.add(zone);
  }
}

}  // namespace

std::optional<CreatureKindId> Board::creature_drawn_as(char glyph) const {
  return row_drawn_as<CreatureKindId>(*this, catalog->creatures, glyph);
}

std::optional<ItemId> Board::item_drawn_as(char glyph) const {
  return row_drawn_as<ItemId>(*this, catalog->items, glyph);
}

std::vector<Point> Board::find(Tile tile) const {
  std::vector<Point> found;
  for_each_point(grid.size(), [&](Point p) {
    if (grid[p].tile == tile) found.push_back(p);
  });
  return found;
}

std::vector<Point> Board::exits() const {
  std::vector<Point> all = find(Tile::ClosedExit);
  for (const Point open : find(Tile::OpenExit)) all.push_back(open);
  return all;
}

int Board::count(Tile tile) const {
  const auto& cells = grid.cells();
  return static_cast<int>(
      std::count_if(cells.begin(), cells.end(), [&](Piece piece) { return piece.tile == tile; }));
}

Tile plain_door(const Board& board) {
  const bool only_way_out = board.count(Tile::Hero) > 0 && board.count(Tile::ClosedExit) == 0;
  return only_way_out || board.settings.resolve().preset == Preset::Cave ? Tile::OpenExit : Tile::Entry;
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
  std::vector<std::string> rows(to_index(board.grid.height()));
  for_each_point(board.grid.size(), [&](Point p) { rows[to_index(p.y)] += glyph_of(board.grid[p]); });
  return rows;
}

std::uint64_t grid_digest(const Board& board) {
  Digest digest;
  digest.add(board.grid.width());
  for (const Piece piece : board.grid.cells())
    digest.add(to_index(piece.glyph) << 16U | to_index(piece.tile) << 8U | to_index(piece.facing));
  add_fixtures(digest, board);
  return digest.value();
}

}  // namespace grotto

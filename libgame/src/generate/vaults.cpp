#include "generate/vaults.hpp"

#include <algorithm>

#include <set>
#include "generate/layouts.hpp"
#include "model/spelling.hpp"

namespace grotto {
namespace {

bool is_start_or_door(Tile tile) {
  return tile == Tile::Hero || tile == Tile::Entry || tile == Tile::ClosedExit || tile == Tile::OpenExit;
}

bool is_clear(const Grid<Piece>& grid, Area plot, const std::vector<Area>& taken) {
  bool clear = true;
  for_each_point(plot.size, [&](Point offset) {
    const Point p = plot.corner + offset;
    clear = clear && !is_start_or_door(grid[p].tile) &&
            std::none_of(taken.begin(), taken.end(), [&](Area area) { return area.contains(p); });
  });
  return clear;
}

template <typename Fixture>
void copy_fixtures(const std::map<Point, Fixture>& from, Point corner, std::map<Point, Fixture>& to) {
  for (const auto& [p, fixture] : from) to[corner + p] = fixture;
}

}  // namespace

std::optional<Area> stitch_vault(Board& floor, const Board& vault, const std::vector<Area>& taken,
                                 Roll& roll) {
  Grid<Piece>& grid = floor.grid;
  Area plot{{}, {vault.grid.width() + 2, vault.grid.height() + 2}};
  if (plot.size.width + 2 > grid.width() || plot.size.height + 2 > grid.height()) return std::nullopt;
  for (int tries = 0;; ++tries) {
    if (tries == 40) return std::nullopt;
    plot.corner.x = roll.between(1, grid.width() - 1 - plot.size.width);
    plot.corner.y = roll.between(1, grid.height() - 1 - plot.size.height);
    if (is_clear(grid, plot, taken)) break;
  }
  const bool is_cave = grid[{0, 0}].tile == Tile::Border;
  for_each_point(plot.size,
                 [&](Point offset) { grid[plot.corner + offset] = {is_cave ? Tile::Dirt : Tile::Floor}; });
  const Grid<Piece> undug = grid;
  if (!is_cave) join_hollows(grid, plot.corner, taken, roll);
  // The new tunnel may have cut through an earlier vault, so those are restored. The walkway round each vault
  // keeps the tunnel connected.
  for (const Area earlier : taken)
    for_each_point(earlier.size, [&](Point p) { grid[earlier.corner + p] = undug[earlier.corner + p]; });

  const Point corner = plot.corner + Point{1, 1};
  bool has_glyphs = true;
  for_each_point(vault.grid.size(), [&](Point p) {
    Stack stack = translated(stack_of(vault, vault.grid[p]), *vault.catalog, *floor.catalog);
    if (is_start_or_door(stack.tile())) stack.clear(LayerId::Object);
    const std::optional<Piece> piece = spelled_piece(floor, stack, vault.grid[p].facing);
    has_glyphs = has_glyphs && piece;
    grid[corner + p] = piece.value_or(Piece{});
  });
  if (!has_glyphs) return std::nullopt;
  add_mechanics(floor, vault.mechanics);
  copy_fixtures(vault.labels, corner, floor.labels);
  copy_fixtures(vault.signs, corner, floor.signs);
  copy_fixtures(vault.placed, corner, floor.placed);
  copy_fixtures(vault.locks, corner, floor.locks);
  std::erase_if(floor.locks, [&](const auto& lock) { return grid[lock.first].tile != Tile::Gate; });
  for (const Zone& zone : vault.zones)
    floor.zones.push_back({zone.name, {corner + zone.area.corner, zone.area.size}});
  return Area{corner, vault.grid.size()};
}

void name_drawn_pieces(Board& board, int monster_level) {
  const Catalog& catalog = *board.catalog;
  if (catalog.is_plain()) return;
  std::set<char> kept;
  for_each_point(board.grid.size(), [&](Point p) {
    Piece& piece = board.grid[p];
    if (piece.tile != Tile::Monster && piece.tile != Tile::Item)
      return static_cast<void>(kept.insert(glyph_of(board, piece)));
    Placed& placed = board.placed[p];
    if (placed.name.empty()) {
      placed.name = piece.tile == Tile::Item
                        ? catalog[board.item_in(piece).value_or(ItemId::Gold)].name
                        : catalog[board.creature_in(piece).value_or(CreatureKindId::Monster)].name;
    }
    const std::optional<CreatureKindId> kind = find_named<CreatureKindId>(catalog.creatures, placed.name);
    if (kind && placed.level == 0 && catalog[*kind].role == Role::Fighter) placed.level = monster_level;
    if (!stack_of(board, piece).flats.empty()) return static_cast<void>(kept.insert(glyph_of(board, piece)));
    const char glyph =
        kind ? catalog[*kind].glyph
             : catalog[find_named<ItemId>(catalog.items, placed.name).value_or(ItemId::Gold)].glyph;
    piece.stack = piece_drawn_as(board, glyph).value_or(Piece{}).stack;
  });
  std::erase_if(board.legend, [&](const auto& entry) { return !kept.contains(entry.first); });
}

void add_mechanics(Board& floor, const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    if (std::count(floor.mechanics.begin(), floor.mechanics.end(), name) == 0)
      floor.mechanics.push_back(name);
  }
}

}  // namespace grotto

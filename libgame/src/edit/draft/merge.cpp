#include "edit/draft/merge.hpp"

#include <map>
#include <optional>
#include <string>
#include <utility>
#include "edit/tools/tools.hpp"
#include "formats/catalog/catalog_file.hpp"
#include "formats/catalog/mechanics/stock.hpp"
#include "model/spelling.hpp"

namespace grotto {
namespace {

void merge_cells(const Board& base, const Board& mine, Board& result) {
  const Grid<Piece> theirs = result.grid;
  const bool is_resized = mine.grid.size() != base.grid.size();
  if (is_resized) result.grid = Grid<Piece>(mine.grid.size());
  for_each_point(mine.grid.size(), [&](Point p) {
    const Piece piece = mine.grid[p];
    if (!result.grid.contains(p)) return;
    const Stack stack = stack_of(mine, piece);
    if (base.grid.contains(p) && theirs.contains(p) && piece.facing == base.grid[p].facing &&
        translated(stack, *mine.catalog, *base.catalog) == stack_of(base, base.grid[p]) &&
        glyph_of(mine, piece) == glyph_of(base, base.grid[p])) {
      result.grid[p] = theirs[p];
      return;
    }
    // A tile that the file no longer has cannot be kept.
    const Stack kept = translated(stack, *mine.catalog, *result.catalog);
    if (!kept.empty() || stack.empty()) result.grid[p] = piece_for(result, kept, piece.facing);
  });
}

template <typename Entries>
void merge_entries(const Entries& base, const Entries& mine, Entries& result, Size size) {
  for (const auto& [at, entry] : mine) {
    if (!base.contains(at) || base.at(at) != entry) result[at] = entry;
  }
  std::erase_if(result, [&](const auto& entry) {
    return !size.contains(entry.first) || (base.contains(entry.first) && !mine.contains(entry.first));
  });
}

}  // namespace

Board merged(const Board& base, const Board& mine, Board theirs) {
  const auto acts_on = [](const Board& board, const std::string& name) {
    return std::count(board.mechanics.begin(), board.mechanics.end(), name) > 0;
  };
  std::erase_if(theirs.mechanics,
                [&](const std::string& name) { return acts_on(base, name) && !acts_on(mine, name); });
  for (const std::string& name : mine.mechanics) {
    if (acts_on(base, name) || acts_on(theirs, name)) continue;
    if (is_stock(name))
      take_stock_mechanic(theirs, name);
    else if (find_named<MechanicId>(theirs.catalog->mechanics, name))
      theirs.mechanics.push_back(name);
  }
  merge_cells(base, mine, theirs);
  for_each_cell_table(
      [&](auto table) { merge_entries(base.*table, mine.*table, theirs.*table, theirs.grid.size()); });
  const auto keep_mine = [&](auto... part) {
    ((theirs.*part = mine.*part != base.*part ? mine.*part : theirs.*part), ...);
  };
  keep_mine(&Board::credits, &Board::proof, &Board::zones, &Board::fish, &Board::story);
  fit_zones(theirs, theirs.grid.size());
  for (const SettingInfo& setting : setting_table()) {
    const auto value_in = [&](const Board& board) {
      return board.settings.values().contains(&setting) ? std::optional(board.settings.values().at(&setting))
                                                        : std::nullopt;
    };
    const std::optional<SettingValue> value = value_in(mine);
    if (value != value_in(base))
      value ? theirs.settings.set(setting, *value) : theirs.settings.erase(setting);
  }
  return theirs;
}

}  // namespace grotto

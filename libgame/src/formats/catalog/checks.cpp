#include <fmt/format.h>

#include <algorithm>

#include "base/limits.hpp"
#include "formats/catalog/rows.hpp"

namespace grotto {
namespace {

// Puts rows after all that they contain, and refuses a row that contains itself.
class Containment {
 public:
  Containment(const std::vector<RowSource>& rows, std::string_view what)
      : rows_(rows), what_(what), inside_(rows.size()), is_ordered_(rows.size()) {}

  void add(std::size_t outer, std::size_t inner) { inside_[outer].push_back(inner); }

  std::vector<std::size_t> innermost_first() {
    for (std::size_t row = 0; row < rows_.size(); ++row) visit(row);
    return order_;
  }

 private:
  void visit(std::size_t row) {
    if (is_ordered_[row]) return;
    if (const auto again = std::find(path_.begin(), path_.end(), row); again != path_.end()) {
      std::string loop;
      for (auto step = again; step != path_.end(); ++step) loop += rows_[*step].name + " > ";
      throw InputError(rows_[row].place, fmt::format("the {0} '{1}' contains itself ({2}{1}); break the loop",
                                                     what_, rows_[row].name, loop));
    }
    path_.push_back(row);
    for (const std::size_t inner : inside_[row]) visit(inner);
    path_.pop_back();
    is_ordered_[row] = true;
    order_.push_back(row);
  }

  const std::vector<RowSource>& rows_;
  std::string_view what_;
  std::vector<std::vector<std::size_t>> inside_;
  std::vector<bool> is_ordered_;
  std::vector<std::size_t> path_;
  std::vector<std::size_t> order_;
};

struct TableExtent {
  int depth = 1;
  // A draw that gives nothing counts too, since it takes as long.
  std::int64_t things = 1;
};

TableExtent extent_of(const Table& table, const std::vector<TableExtent>& extents) {
  int depth = 1;
  std::int64_t always = 0;
  std::int64_t best_draw = 0;
  for (const Table::Entry& entry : table.entries) {
    const TableExtent inner = entry.table ? extents[to_index(*entry.table)] : TableExtent{0, 1};
    const std::int64_t things = std::max(1, entry.count.most) * inner.things;
    depth = std::max(depth, inner.depth + 1);
    if (entry.weight == 0) {
      always += things;
    } else {
      best_draw = std::max(best_draw, things);
    }
  }
  return {depth, always + best_draw * table.rolls};
}

void check_drop_tables(const Catalog& catalog, const std::vector<RowSource>& rows) {
  Containment containment(rows, "table");
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (const Table::Entry& entry : catalog.tables[row].entries) {
      if (entry.table) containment.add(row, to_index(*entry.table));
    }
  }
  std::vector<TableExtent> extents(rows.size());
  for (const std::size_t row : containment.innermost_first()) {
    extents[row] = extent_of(catalog.tables[row], extents);
    if (extents[row].depth > kMaxNesting) {
      throw InputError(rows[row].place,
                       fmt::format("the table '{}' nests over the limit of {} deep; flatten it",
                                   rows[row].name, kMaxNesting));
    }
    if (extents[row].things > kMostDrops) {
      throw InputError(
          rows[row].place,
          fmt::format("the table '{}' could give {} things, over the limit of {}; lower its rolls or counts",
                      rows[row].name, extents[row].things, kMostDrops));
    }
  }
}

void check_recipes(const Catalog& catalog, const std::vector<RowSource>& rows) {
  std::vector<std::vector<std::size_t>> makers(catalog.items.size());
  for (std::size_t row = 0; row < rows.size(); ++row)
    makers[to_index(catalog.recipes[row].makes.item)].push_back(row);
  Containment containment(rows, "recipe");
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (const Amount need : catalog.recipes[row].needs) {
      for (const std::size_t maker : makers[to_index(need.item)]) containment.add(row, maker);
    }
  }
  containment.innermost_first();
}

// A hero may earn them all, and their sum has to fit.
void check_achievement_count(const std::vector<RowSource>& creatures) {
  std::ptrdiff_t count = 0;
  for (const RowSource& row : creatures) {
    count += std::ssize(row.fields.tables("achievement"));
    if (count <= kMostCatalogRows) continue;
    throw LimitError(row.place, fmt::format("the catalog is over the limit of {} achievements; remove some",
                                            kMostCatalogRows));
  }
}

}  // namespace

void check_whole_catalog(const Catalog& catalog, const RowSources& rows, const Errors& errors) {
  errors.attempt([&] { check_drop_tables(catalog, rows[to_index(RowKind::Table)]); });
  const std::vector<RowSource>& recipes = rows[to_index(RowKind::Recipe)];
  // A recipe that has lost what it makes seems to make gold.
  if (std::none_of(recipes.begin(), recipes.end(),
                   [&](const RowSource& row) { return errors.is_excused(row.name); }))
    errors.attempt([&] { check_recipes(catalog, recipes); });
  check_achievement_count(rows[to_index(RowKind::Creature)]);
}

}  // namespace grotto

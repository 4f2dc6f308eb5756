#include "gc/commands/design_tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "text/phrases.hpp"

namespace grotto {
namespace {

using TableRow = std::vector<std::string>;

void print_columns(const std::vector<TableRow>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const TableRow& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], row[column].size());
  }
  for (const TableRow& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column)
      line += fmt::format("{:<{}}  ", row[column], widths[column]);
    fmt::print("{}\n", trim_end(line));
  }
}

struct StatRow {
  TableRow labels;
  Stats stats;
  std::string note;
};

// With a column for each stat that any row has.
void print_stat_rows(TableRow heading, const std::vector<StatRow>& rows) {
  std::vector<TableRow> table{std::move(heading)};
  for (const StatRow& row : rows) table.push_back(row.labels);
  for (std::size_t index = 0; index < kStatNames.size(); ++index) {
    const auto stat = static_cast<Stat>(index);
    if (std::all_of(rows.begin(), rows.end(), [&](const StatRow& row) { return !row.stats.has(stat); }))
      continue;
    table.front().push_back(stat_name(stat));
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const Stats& stats = rows[row].stats;
      table[row + 1].push_back(stats.has(stat) ? signed_value(stat, stats) : ".");
    }
  }
  table.front().emplace_back();
  for (std::size_t row = 0; row < rows.size(); ++row) table[row + 1].push_back(printable(rows[row].note));
  print_columns(table);
}

void add_equipment_rows(const Catalog& catalog, const Item& item, std::vector<StatRow>& rows) {
  rows.push_back({{std::string(kSlotNames[to_index(item.slot)]), item.name}, item.stats, ""});
  if (const std::optional<Upgrade>& upgrade = item.upgrade) {
    const std::string cost = upgrade->cost.empty() ? "nothing" : amounts_in_words(catalog, upgrade->cost);
    rows.push_back(
        {{"", "  upgrade"}, upgrade->adds, fmt::format("up to {}; the first costs {}", upgrade->most, cost)});
  }
  if (const std::optional<Combination>& combination = item.combination) {
    rows.push_back({{"", "  combine"},
                    combination->adds,
                    fmt::format("up to {}; {} copies become one", combination->most, combination->copies)});
  }
}

}  // namespace

void print_equipment(const Catalog& catalog) {
  std::vector<StatRow> rows;
  for (std::size_t place = 0; place < kSlotNames.size(); ++place) {
    for (const Item& item : catalog.items) {
      if (item.type == ItemType::Equipment && to_index(item.slot) == place)
        add_equipment_rows(catalog, item, rows);
    }
  }
  if (rows.empty()) return fmt::print("This level has no equipment.\n");
  print_stat_rows({"slot", "item"}, rows);
}

void print_achievements(const Catalog& catalog) {
  std::vector<StatRow> rows;
  Stats total;
  for (const CreatureKind& kind : catalog.creatures) {
    for (const Achievement& achievement : kind.achievements) {
      rows.push_back({{kind.name, std::to_string(achievement.kills)}, achievement.bonus, ""});
      total.add(achievement.bonus);
    }
  }
  if (rows.empty()) return fmt::print("This level has no achievements.\n");
  rows.push_back({{"(all)", ""}, total, ""});
  print_stat_rows({"creature", "kills"}, rows);
}

}  // namespace grotto

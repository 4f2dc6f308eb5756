#include "gc/design_aids.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "base/text.hpp"
#include "terminal/borders.hpp"
#include "terminal/screen.hpp"
#include "terminal/wording.hpp"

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
    if (std::all_of(rows.begin(), rows.end(), [&](const StatRow& row) { return row.stats[stat] == 0; }))
      continue;
    table.front().push_back(ui::stat_name(stat));
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const int value = rows[row].stats[stat];
      table[row + 1].push_back(value == 0 ? "." : ui::signed_value(stat, value));
    }
  }
  table.front().emplace_back();
  for (std::size_t row = 0; row < rows.size(); ++row) table[row + 1].push_back(printable(rows[row].note));
  print_columns(table);
}

void add_equipment_rows(const Catalog& catalog, const Item& item, std::vector<StatRow>& rows) {
  rows.push_back({{std::string(kSlotNames[slot(item.slot)]), item.name}, item.stats, ""});
  if (const std::optional<Upgrade>& upgrade = item.upgrade) {
    const std::string cost = upgrade->cost.empty() ? "nothing" : ui::amounts_in_words(catalog, upgrade->cost);
    rows.push_back(
        {{"", "  upgrade"}, upgrade->adds, fmt::format("up to {}; the first costs {}", upgrade->most, cost)});
  }
  if (const std::optional<Combination>& combination = item.combination) {
    rows.push_back({{"", "  combine"},
                    combination->adds,
                    fmt::format("up to {}; {} copies become one", combination->most, combination->copies)});
  }
}

std::string painted(std::string_view text, ui::Style style) {
  if (::isatty(STDOUT_FILENO) == 0 || ui::color_is_refused() || style == ui::kPlain) return std::string(text);
  const ui::Color paper = style.reverse ? style.ink : style.paper;
  return paper == ui::Color::Default
             ? std::string(text)
             : fmt::format("\x1b[97;48;5;{}m{}\x1b[0m", static_cast<int>(paper), text);
}

}  // namespace

void print_borders(const Board& board, const Overrides& settings) {
  const Stage stage(board, settings);
  const BoardState state = stage.begin(Kit::starting(stage.settings));
  const Size size = board.grid.size();
  ui::Highlights highlights;
  ui::mark_borders(highlights, ui::borders_of(stage, state), ui::scene_of(board), {{}, size});
  for_each_point(size, [&](Point p) {
    std::string cell(1, glyph_of(board.grid[p]));
    if (const auto found = highlights.find(p); found != highlights.end()) {
      const ui::Sprite mark = ui::area_mark(found->second);
      const bool is_door = found->second == ui::Highlight::Door;
      cell = painted(is_door || cell == " " ? mark.text : cell, mark.style);
    }
    fmt::print("{}{}", cell, p.x + 1 == size.width ? "\n" : "");
  });
  std::string legend;
  for (const auto& span : ui::border_legend(kMaxBoardSide)) legend += painted(span.text, span.style);
  fmt::print("{}\n", trim_end(legend));
}

void print_equipment(const Catalog& catalog) {
  std::vector<StatRow> rows;
  for (std::size_t place = 0; place < kSlotNames.size(); ++place) {
    for (const Item& item : catalog.items) {
      if (item.type == ItemType::Equipment && slot(item.slot) == place)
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

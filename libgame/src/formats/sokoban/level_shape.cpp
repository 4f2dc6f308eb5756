#include "formats/sokoban/level_shape.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <string>
#include <utility>
#include "base/geometry.hpp"

namespace grotto {
namespace {

constexpr std::size_t kTabStop = 8;

// Tabs that indent the whole level say nothing. Others are what old editors made of runs of spaces.
void expand_tabs(SokobanLevel& level, std::vector<SokobanFault>& doubts) {
  if (count_of(level.rows, "\t") == 0) return;
  std::size_t indent = std::string::npos;
  for (const std::string& row : level.rows) indent = std::min(indent, row.find_first_not_of('\t'));
  for (std::string& row : level.rows) row.erase(0, indent);
  if (count_of(level.rows, "\t") == 0) return;
  for (const std::string& row : std::exchange(level.rows, {})) {
    std::string spaced;
    for (const char glyph : row)
      spaced.append(glyph == '\t' ? kTabStop - spaced.size() % kTabStop : 1, glyph == '\t' ? ' ' : glyph);
    level.add_rows({std::move(spaced)}, level.place);
  }
  if (enclosure_of(level.rows))
    doubts.push_back({level.place, "the tabs in this level are read with a stop every 8 columns"});
  else
    level.fail(level.place, "a tab stands in this level; use spaces for floor");
}

}  // namespace

std::ptrdiff_t count_of(const SokobanRows& rows, std::string_view glyphs) {
  std::ptrdiff_t count = 0;
  for (const std::string& row : rows) {
    for (const char glyph : glyphs) count += std::count(row.begin(), row.end(), glyph);
  }
  return count;
}

std::optional<Enclosure> enclosure_of(const SokobanRows& rows) {
  SokobanRows left = rows;
  const auto hero = std::find_if(rows.begin(), rows.end(), [](const std::string& row) {
    return row.find_first_of(kHeroGlyphs) != std::string::npos;
  });
  if (hero == rows.end()) return std::nullopt;
  Enclosure walls{rows.size(), 0};
  std::vector<std::pair<std::size_t, std::size_t>> open{
      {hero->find_first_of(kHeroGlyphs), to_index(hero - rows.begin())}};
  while (!open.empty()) {
    const auto [x, y] = open.back();
    open.pop_back();
    // A step before the first row or column wraps round to beyond the last.
    if (y >= left.size() || x >= left[y].size()) return std::nullopt;
    walls = {std::min(walls.top, y), std::max(walls.bottom, y)};
    if (std::exchange(left[y][x], '#') != '#')
      open.insert(open.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
  }
  return walls;
}

void settle_level(SokobanLevel& level, std::vector<SokobanFault>& doubts) {
  const std::ptrdiff_t heroes = count_of(level.rows, kHeroGlyphs);
  if (heroes == 0) level.fail(level.place, "this level has no hero; add an @");
  if (heroes > 1)
    level.fail(
        level.place,
        fmt::format("this level has {} heroes; keep one, or put a blank line between two levels", heroes));
  if (!level.fault) expand_tabs(level, doubts);
  if (level.fault) return;
  const std::ptrdiff_t crates = count_of(level.rows, kCrateGlyphs);
  const std::ptrdiff_t goals = count_of(level.rows, kGoalGlyphs);
  if (crates != goals)
    doubts.push_back({level.place, fmt::format("this level has {} for {}", counted(crates, "crate"),
                                               counted(goals, "goal"))});
  else if (count_of(level.rows, "$b") == 0)
    doubts.push_back(
        {level.place, "this level starts with every crate on a goal, so the first step wins it"});
}

}  // namespace grotto

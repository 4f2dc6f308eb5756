#include "edit/draft/line_merge.hpp"

#include <algorithm>
#include <dtl/dtl.hpp>
#include <set>
#include <tuple>

#include "base/text.hpp"

namespace grotto {
namespace {

// Lines, words or cells. They are adjacent views of one text.
using TextUnits = std::vector<std::string_view>;

// One side's text for the base's units from `begin` up to `end`.
struct Hunk {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;
  Side side = Side::Mine;
};
using Hunks = std::vector<Hunk>;

std::string joined_units(const TextUnits& units, std::size_t begin, std::size_t end) {
  return begin == end ? "" : std::string(units[begin].begin(), units[end - 1].end());
}

TextUnits cell_units(std::string_view row) {
  TextUnits cells;
  while (!row.empty()) {
    const std::string_view rest = row;
    take_character(row);
    cells.push_back(rest.substr(0, rest.size() - row.size()));
  }
  return cells;
}

TextUnits word_units(std::string_view line) {
  TextUnits words;
  while (!line.empty()) {
    const char first = line.front();
    std::size_t size = std::max<std::size_t>(1, line.find_first_of(" \t\n\"',=[]{}"));
    if (first == '"' || first == '\'') {
      while (size < line.size() && line[size] != first) size += first == '"' && line[size] == '\\' ? 2U : 1U;
      ++size;
    }
    words.push_back(line.substr(0, size));
    line.remove_prefix(words.back().size());
  }
  return words;
}

// How many units are the same at the start, and then at the end.
std::pair<std::size_t, std::size_t> same_ends(const TextUnits& a, const TextUnits& b) {
  const auto start = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
  const auto end =
      std::mismatch(a.rbegin(), a.rend() - start, b.rbegin(), b.rend() - start).first - a.rbegin();
  return {start, end};
}

// Units that replace as many others are hunks of their own, so that each can be merged more finely.
void add_hunks(Hunks& hunks, const TextUnits& base, std::size_t begin, std::size_t end, const TextUnits& side,
               std::size_t from, std::size_t to) {
  if (end - begin != to - from) return hunks.push_back({begin, end, joined_units(side, from, to)});
  for (; begin < end; ++begin, ++from) {
    if (base[begin] != side[from]) hunks.push_back({begin, begin + 1, std::string(side[from])});
  }
}

Hunks diff_hunks(const TextUnits& base, const TextUnits& side) {
  const auto [start, end] = same_ends(base, side);
  const auto middle = [start = start, end = end](const TextUnits& units) {
    return TextUnits(units.begin() + static_cast<std::ptrdiff_t>(start),
                     units.end() - static_cast<std::ptrdiff_t>(end));
  };
  dtl::Diff<std::string_view> diff(middle(base), middle(side));
  diff.compose();
  Hunks hunks;
  std::size_t begin = start;
  std::size_t from = start;
  std::size_t in_base = start;
  std::size_t in_side = start;
  for (const auto& step : diff.getSes().getSequence()) {
    if (step.second.type == dtl::SES_COMMON) {
      add_hunks(hunks, base, begin, in_base, side, from, in_side);
      begin = in_base + 1;
      from = in_side + 1;
    }
    if (step.second.type != dtl::SES_ADD) ++in_base;
    if (step.second.type != dtl::SES_DELETE) ++in_side;
  }
  add_hunks(hunks, base, begin, in_base, side, from, in_side);
  return hunks;
}

// Rows look alike, so a diff may take a painted one for one that moved. If none is added, none has moved.
Hunks row_hunks(const TextUnits& base, const TextUnits& side) {
  if (base.size() != side.size()) return diff_hunks(base, side);
  Hunks hunks;
  add_hunks(hunks, base, 0, base.size(), side, 0, side.size());
  return hunks;
}

// In a row that changed both its length and its drawing, there is no telling where the other cells went.
Hunks cell_hunks(const TextUnits& base, const TextUnits& side) {
  if (base.size() == side.size()) return row_hunks(base, side);
  const auto [start, end] = same_ends(base, side);
  const Hunk hunk{start, base.size() - end, joined_units(side, start, side.size() - end)};
  const std::string gap = hunk.text + joined_units(base, hunk.begin, hunk.end);
  // Only the outer wall and the line end follow it.
  const bool is_last = end <= 2;
  const bool is_plain = gap.find_first_not_of(gap.front()) == std::string::npos;
  if ((hunk.begin == hunk.end || hunk.text.empty()) && (is_last || is_plain)) return {hunk};
  return {{0, base.size(), joined_units(side, 0, side.size())}};
}

using Splitter = TextUnits (*)(std::string_view);
using Differ = Hunks (*)(const TextUnits&, const TextUnits&);

// The three-way merge. `resolve` gives the text for a stretch that the two sides changed differently.
template <typename Resolve>
std::string woven(const ThreeTexts& texts, Splitter units_of, Differ hunks_of, Resolve resolve) {
  const TextUnits base = units_of(texts.base);
  Hunks hunks = hunks_of(base, units_of(texts.mine));
  for (Hunk& hunk : hunks_of(base, units_of(texts.theirs)))
    hunks.emplace_back(std::move(hunk)).side = Side::Theirs;
  std::stable_sort(hunks.begin(), hunks.end(), [](const Hunk& a, const Hunk& b) {
    return std::tie(a.begin, a.end) < std::tie(b.begin, b.end);
  });
  std::string result;
  std::size_t copied = 0;
  for (auto first = hunks.begin(), last = first; first != hunks.end(); first = last) {
    // Hunks belong together if they overlap, or are inserted at one place.
    std::size_t end = first->end;
    for (++last; last != hunks.end() && (last->begin < end || last->end == first->begin); ++last)
      end = std::max(end, last->end);
    const auto text_of = [&](Side side) {
      std::string text;
      std::size_t at = first->begin;
      for (auto hunk = first; hunk != last; ++hunk) {
        if (hunk->side == side)
          text += joined_units(base, std::exchange(at, hunk->end), hunk->begin) + hunk->text;
      }
      return text + joined_units(base, at, end);
    };
    const std::string old = joined_units(base, first->begin, end);
    const std::string mine = text_of(Side::Mine);
    const std::string theirs = text_of(Side::Theirs);
    result += joined_units(base, std::exchange(copied, end), first->begin);
    result += mine == old ? theirs : theirs == old || theirs == mine ? mine : resolve({old, mine, theirs});
  }
  return result + joined_units(base, copied, base.size());
}

// Where both changed one line, the conflict is only over the words or cells that both changed.
std::string refined(const ThreeTexts& texts, Splitter units_of, Differ hunks_of, Referee& referee) {
  const auto is_line = [](std::string_view text) { return std::count(text.begin(), text.end(), '\n') == 1; };
  if (!is_line(texts.base) || !is_line(texts.mine) || !is_line(texts.theirs))
    return referee.text_for({std::string(texts.mine), std::string(texts.theirs)});
  const auto favouring = [&](Side side) {
    return woven(texts, units_of, hunks_of, [&](const ThreeTexts& words) {
      const bool both_extend_a_list = units_of == word_units && words.base.empty() &&
                                      words.mine.starts_with(',') && words.theirs.starts_with(',');
      if (both_extend_a_list) return std::string(words.mine).append(words.theirs);
      return std::string(side == Side::Mine ? words.mine : words.theirs);
    });
  };
  const Conflict lines{favouring(Side::Mine), favouring(Side::Theirs)};
  return lines.mine == lines.theirs ? lines.mine : referee.text_for(lines);
}

// Lines that both sides added at one place. Only two values for one key conflict.
std::string united(std::string_view mine, std::string_view theirs, Referee& referee) {
  const auto key_of = [](std::string_view line) {
    const std::string_view key = trim(line.substr(0, line.find('=')));
    const bool is_key =
        line.find('=') != std::string_view::npos && key.find_first_of(" #") == std::string_view::npos;
    return is_key ? key : "";
  };
  TextUnits others = lines_with_ends(theirs);
  std::string text;
  for (const std::string_view line : lines_with_ends(mine)) {
    const auto rival = std::find_if(others.begin(), others.end(), [&](std::string_view other) {
      return !key_of(line).empty() && key_of(other) == key_of(line);
    });
    const bool differs = rival != others.end() && *rival != line;
    text += differs ? referee.text_for({std::string(line), std::string(*rival)}) : std::string(line);
    if (rival != others.end()) others.erase(rival);
  }
  for (const std::string_view line : others) text += line;
  return text;
}

// Blank lines, and the quotes round a stage's grid, are no rows.
std::set<int> row_widths(std::string_view grid) {
  std::set<int> widths;
  for (const std::string_view row : lines_with_ends(grid)) {
    if (row != "\n" && row.find("'''") == std::string_view::npos &&
        row.find(R"(""")") == std::string_view::npos)
      widths.insert(count_characters(row));
  }
  return widths;
}

}  // namespace

Side Referee::side_for(Conflict conflict) {
  conflicts_.push_back(std::move(conflict));
  return conflicts_.size() <= sides_.size() ? sides_[conflicts_.size() - 1] : Side::Mine;
}

std::string Referee::text_for(const Conflict& conflict) {
  return side_for(conflict) == Side::Mine ? conflict.mine : conflict.theirs;
}

std::vector<std::string_view> lines_with_ends(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

std::string merge_lines(const ThreeTexts& texts, Referee& referee) {
  return woven(texts, lines_with_ends, diff_hunks, [&](const ThreeTexts& lines) {
    return lines.base.empty() ? united(lines.mine, lines.theirs, referee)
                              : refined(lines, word_units, diff_hunks, referee);
  });
}

std::string merge_rows(const ThreeTexts& texts, Referee& referee) {
  const auto merge = [&](Referee& judge) {
    return woven(texts, lines_with_ends, row_hunks,
                 [&](const ThreeTexts& rows) { return refined(rows, cell_units, cell_hunks, judge); });
  };
  const std::set<int> mine = row_widths(texts.mine);
  const std::set<int> theirs = row_widths(texts.theirs);
  if (mine == theirs || mine.size() != 1 || theirs.size() != 1) return merge(referee);
  // Rows of two widths would read, but as a board that neither side drew.
  Referee trial;
  std::string text = merge(trial);
  if (trial.conflicts().empty() && row_widths(text).size() == 1) return text;
  return referee.text_for({std::string(texts.mine), std::string(texts.theirs)});
}

}  // namespace grotto

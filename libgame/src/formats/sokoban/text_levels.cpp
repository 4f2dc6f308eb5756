// Tells the rows of levels from the text round them.
#include "formats/sokoban/text_levels.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include "base/input_budget.hpp"
#include "base/text.hpp"
#include "formats/native/grid_text.hpp"
#include "formats/sokoban/level_shape.hpp"

namespace grotto {
namespace {

constexpr std::string_view kPieceGlyphs = "@+$*.pPbB";
// These spell a title as well as a row.
constexpr std::string_view kWordGlyphs = "pPbB0123456789";
// Rules and banners are blocks too.
constexpr std::size_t kMostBlocks = 10 * kMostGameBoards;

bool holds_any(std::string_view text, std::string_view glyphs) {
  return text.find_first_of(glyphs) != std::string_view::npos;
}

bool holds_word(std::string_view text) {
  const auto is_letter = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c & 0x80) != 0;
  };
  return std::adjacent_find(text.begin(), text.end(),
                            [&](char a, char b) { return is_letter(a) && is_letter(b); }) != text.end();
}

// The standard has a wall, or a crate on a goal, at each end of a row.
bool has_standard_ends(const std::string& row) {
  const std::size_t first = row.find_first_not_of(" -_\t");
  return first == std::string::npos || (holds_any(row.substr(first, 1), "#*B") &&
                                        holds_any(row.substr(row.find_last_not_of(" -_\t"), 1), "#*B"));
}

// Of a line that does not read as a row.
bool is_meant_as_row(std::string_view line) {
  if (!line.starts_with('#') || line.rfind('#') == 0) return false;
  return line.ends_with('#') ? !holds_word(line) || holds_any(line, "@$")
                             : !holds_word(line) && holds_any(line, "@$*");
}

// Files that were joined, printed or pasted have these at the ends of their lines.
std::string_view without_unseen_marks(std::string_view line) {
  constexpr std::array<std::string_view, 5> kMarks{"\uFEFF", "\u200B", "\f", "\x1A", {"\0", 1}};
  for (std::size_t size = 0; std::exchange(size, line.size()) != line.size();) {
    for (const std::string_view mark : kMarks) {
      if (line.starts_with(mark)) line.remove_prefix(mark.size());
      if (line.ends_with(mark)) line.remove_suffix(mark.size());
    }
  }
  return line;
}

// A line that may be part of a level. Its neighbours decide.
struct RowLine {
  std::string_view text;
  int number = 0;
  SokobanLine read;
  std::string_view remark{};

  bool has_wall() const { return holds_any(text, "#") && (!read.fault || read.is_too_long); }
};

// Rows that follow one another, with the text above them.
struct Block {
  SokobanGap above;
  SokobanLevel level;
  bool has_hero = false;
};

class BlockFinder {
 public:
  BlockFinder(const std::string& file, SokobanCollection& collection)
      : file_(file), collection_(collection) {}

  // The last block has no rows.
  std::vector<Block> read(std::string_view text) && {
    for (int number = 1; !text.empty(); ++number) {
      std::string_view line = without_unseen_marks(take_until(text, '\n'));
      // Levels are often quoted from mail.
      line.remove_prefix(std::min(line.find_first_not_of('>'), line.size()));
      if (trim(line).starts_with("::")) continue;
      if (std::optional<RowLine> row = row_in(line, number)) {
        count_line(run_.size(), number);
        run_.push_back(std::move(*row));
      } else {
        end_run();
        add_text(line, number);
      }
    }
    end_run();
    blocks_.push_back({std::move(gap_), {}});
    return std::move(blocks_);
  }

 private:
  void count_line(std::size_t so_far, int number) const {
    if (so_far >= kMostValues) fail_over_limit({file_, number}, kMostValues, "lines of notes", "remove some");
  }

  std::optional<RowLine> row_in(std::string_view line, int number) {
    const std::string_view start = trim(line);
    if (start.empty() || start.starts_with(';') || !holds_any(line, "#@+$*.-_pPbB|")) return std::nullopt;
    const Place place{file_, number};
    RowLine row{start, number, read_sokoban_line(collection_, line, place)};
    if (!row.read.fault) return row;
    if (row.read.is_too_long) return row.has_wall() ? std::optional(row) : std::nullopt;
    if (const std::size_t end = start_of_remark(line, row.read.fault_at); end != std::string_view::npos) {
      RowLine cut{trim(line.substr(0, end)), number,
                  read_sokoban_line(collection_, line.substr(0, end), place),
                  trim(line.substr(std::min(line.find_first_not_of(";/ \t", end), line.size())))};
      if (!cut.read.fault && holds_any(cut.text, "#*")) return cut;
    }
    return is_meant_as_row(start) ? std::optional(row) : std::nullopt;
  }

  // A remark follows ; or //, or stands apart from the last wall. "### Level 1" is a heading, though.
  static std::size_t start_of_remark(std::string_view line, std::size_t fault_at) {
    if (const std::size_t mark = std::min(line.find(';'), line.find("//")); mark <= fault_at) return mark;
    const std::size_t wall = line.rfind('#');
    const bool stands_apart = wall < fault_at && trim(line).starts_with('#') && wall >= line.find('#') + 3 &&
                              trim(line.substr(wall + 1, 1)).empty();
    return stands_apart ? wall + 1 : std::string_view::npos;
  }

  void add_text(std::string_view line, int number) {
    line = trim(line);
    if (line.find_first_not_of(";-=_*#~ \t") == std::string_view::npos) {
      follows_blank_ = true;
      return;
    }
    count_line(notes_++, number);
    gap_.lines.push_back({line, number, std::exchange(follows_blank_, false)});
  }

  static SokobanRows rows_of(std::span<const RowLine> lines) {
    SokobanRows rows;
    for (const RowLine& line : lines) rows.insert(rows.end(), line.read.rows.begin(), line.read.rows.end());
    return rows;
  }

  // A line with no wall, at the top or the bottom, may be a title or a rule instead.
  std::span<RowLine> rows_in_run() {
    std::span<RowLine> lines = run_;
    const auto strip = [&](auto is_text) {
      while (!lines.empty() && is_text(lines.front())) lines = lines.subspan(1);
      while (!lines.empty() && is_text(lines.back())) lines = lines.first(lines.size() - 1);
    };
    const bool has_walls =
        std::any_of(lines.begin(), lines.end(), [](auto& line) { return line.has_wall(); });
    const bool has_words = std::any_of(lines.begin(), lines.end(), [&](const RowLine& line) {
      return (has_walls ? line.has_wall() : holds_any(line.text, "*")) && holds_any(line.text, kWordGlyphs);
    });
    const auto is_text = [&](const RowLine& line) {
      return !holds_any(line.text, "#") &&
             (!holds_any(line.text, kPieceGlyphs) || (!has_words && holds_any(line.text, kWordGlyphs)));
    };
    strip(is_text);
    const auto is_odd = [](const RowLine& line) {
      return !holds_any(line.text, "#") &&
             !std::all_of(line.read.rows.begin(), line.read.rows.end(), has_standard_ends);
    };
    if (lines.empty() || (has_walls && !is_odd(lines.front()) && !is_odd(lines.back()))) return lines;
    const SokobanRows rows = rows_of(lines);
    if (!has_walls) return rows.size() > 1 && count_of(rows, "*B") > 0 ? lines : lines.first(0);
    if (count_of(rows, kHeroGlyphs) == 1 && count_of(rows, kCrateGlyphs) == count_of(rows, kGoalGlyphs))
      return lines;
    strip([&](const RowLine& line) {
      if (is_text(line)) return true;
      const Place place{file_, line.number};
      if (is_odd(line))
        collection_.doubts.push_back({place, "this line has no wall, so it is no row of the level"});
      return is_odd(line);
    });
    return lines;
  }

  void end_run() {
    if (run_.empty()) return;
    const std::span<RowLine> lines = rows_in_run();
    for (RowLine& line : run_) {
      if (&line < lines.data() || &line >= lines.data() + lines.size()) {
        if (line.read.fault && holds_any(line.text, "@"))
          collection_.doubts.push_back(
              {line.read.fault->place, "this line is no row of a level, since " + line.read.fault->cause});
        add_text(line.text, line.number);
        continue;
      }
      const Place place{file_, line.number};
      if (&line == lines.data()) {
        if (blocks_.size() == kMostBlocks)
          fail_over_limit(place, kMostGameBoards, "levels", "split the collection");
        gap_.touches_below = !std::exchange(follows_blank_, false);
        blocks_.push_back({std::exchange(gap_, {}), {place, {}}});
      }
      SokobanLevel& level = blocks_.back().level;
      if (line.read.fault) level.fail(line.read.fault->place, line.read.fault->cause);
      blocks_.back().has_hero |= holds_any(line.text, line.read.fault ? "@" : kHeroGlyphs);
      level.add_rows(std::move(line.read.rows), place);
      std::string& remarks = level.credits.description;
      if (!line.remark.empty()) remarks.append(remarks.empty() ? "" : " ").append(line.remark);
    }
    run_.clear();
  }

  const std::string& file_;
  SokobanCollection& collection_;
  std::vector<Block> blocks_;
  SokobanGap gap_;
  std::vector<RowLine> run_;
  bool follows_blank_ = false;
  std::size_t notes_ = 0;
};

bool is_only_remarks(const SokobanGap& gap) {
  return std::all_of(gap.lines.begin(), gap.lines.end(),
                     [](const SokobanTextLine& line) { return line.text.starts_with(';'); });
}

bool may_lie_within_level(const SokobanGap& gap) {
  return is_only_remarks(gap) ||
         (gap.lines.size() == 1 && !gap.lines[0].starts_paragraph && gap.touches_below);
}

// A stray line may cut a level in two, and the half with the hero must not be played as if it were the whole.
// Returns the first and the last of the blocks whose walls together enclose the hero.
std::pair<std::size_t, std::size_t> parts_of_level(const std::vector<Block>& blocks, std::size_t from,
                                                   std::size_t hero) {
  std::size_t first = hero;
  std::size_t last = hero;
  while (first > from && !blocks[first - 1].has_hero && may_lie_within_level(blocks[first].above)) --first;
  while (last + 2 < blocks.size() && !blocks[last + 1].has_hero &&
         may_lie_within_level(blocks[last + 1].above))
    ++last;
  if (first == last) return {hero, hero};
  SokobanRows rows;
  std::vector<std::size_t> owners;
  for (std::size_t index = first; index <= last; ++index) {
    rows.insert(rows.end(), blocks[index].level.rows.begin(), blocks[index].level.rows.end());
    owners.resize(rows.size(), index);
  }
  const std::optional<Enclosure> walls = enclosure_of(rows);
  return walls ? std::pair(owners[walls->top], owners[walls->bottom]) : std::pair(hero, hero);
}

void join(Block& top, Block& below, SokobanCollection& collection) {
  SokobanLevel& level = top.level;
  const Place cut{level.place.file,
                  below.above.lines.empty() ? below.level.place.line - 1 : below.above.lines[0].number};
  if (is_only_remarks(below.above))
    collection.doubts.push_back({cut, "this line stands within a level, and is passed over"});
  else
    level.fail(cut, "this line stands within a level, but is no row; use # @ + $ * . and a space");
  if (below.level.fault) level.fail(below.level.fault->place, below.level.fault->cause);
  level.add_rows(std::move(below.level.rows), below.level.place);
  top.has_hero = true;
}

std::vector<Block> with_levels_whole(std::vector<Block> blocks, SokobanCollection& collection) {
  std::vector<Block> whole;
  std::size_t next = 0;
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    if (!blocks[index].has_hero && index + 1 < blocks.size()) continue;
    const auto [first, last] =
        blocks[index].has_hero ? parts_of_level(blocks, next, index) : std::pair(index, index);
    while (next <= first) whole.push_back(std::move(blocks[next++]));
    while (next <= last) join(whole.back(), blocks[next++], collection);
  }
  return whole;
}

// "### Level 1" is a heading.
bool holds_walls(const SokobanTextLine& line) {
  const bool is_heading = line.text.starts_with('#') && holds_word(line.text) &&
                          line.text.find_first_not_of('#') == line.text.find(' ');
  return line.text.find("###") != std::string_view::npos && !is_heading && !line.text.starts_with(';');
}

// A top or bottom row with a stray character reads as text, and the rest must not be played without it.
void refuse_if_cut(Block& block, const SokobanGap& below) {
  const SokobanGap& above = block.above;
  const SokobanTextLine* stray = nullptr;
  if (!below.lines.empty() && !below.lines.front().starts_paragraph && holds_walls(below.lines.front()))
    stray = &below.lines.front();
  if (!above.lines.empty() && above.touches_below && holds_walls(above.lines.back()))
    stray = &above.lines.back();
  if (stray != nullptr && !enclosure_of(block.level.rows))
    block.level.fail({block.level.place.file, stray->number},
                     "this line holds a level's wall, but is no row; use only # @ + $ * . and a space");
}

// Whether the lines go on with a comment that began above them.
bool closes_comment(const SokobanGap& gap) {
  for (const SokobanTextLine& line : gap.lines) {
    if (ends_sokoban_comment(line.text)) return true;
    if (lowercase(line.text).starts_with("comment")) break;
  }
  return false;
}

}  // namespace

bool ends_sokoban_comment(std::string_view line) {
  const std::string word = lowercase(trim(line.substr(0, line.find(':'))));
  return word == "comment-end" || word == "comment_end" || word == "comment end";
}

std::vector<SokobanGap> find_sokoban_levels(std::string_view text, const std::string& file,
                                            SokobanCollection& collection) {
  std::vector<Block> blocks = with_levels_whole(BlockFinder(file, collection).read(text), collection);
  std::vector<SokobanGap> gaps(1);
  bool follows_drawing = false;
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    auto& [above, level, has_hero] = blocks[index];
    if (follows_drawing && !above.lines.empty()) above.lines.front().starts_paragraph = true;
    gaps.back().lines.insert(gaps.back().lines.end(), above.lines.begin(), above.lines.end());
    gaps.back().touches_below = above.touches_below;
    if (index + 1 == blocks.size()) break;
    // Walls alone are a banner or a rule, and so take no title from a level.
    follows_drawing =
        !has_hero && (count_of(level.rows, "$.b") == 0 || closes_comment(blocks[index + 1].above));
    if (has_hero) refuse_if_cut(blocks[index], blocks[index + 1].above);
    if (!follows_drawing) {
      add_sokoban_level(collection, std::move(level));
      gaps.emplace_back();
    } else if (level.rows.size() > 1 || level.fault || count_of(level.rows, kPieceGlyphs) > 0) {
      collection.doubts.push_back({level.place, "this drawing has no hero, so it is left out"});
    }
  }
  return gaps;
}

}  // namespace grotto

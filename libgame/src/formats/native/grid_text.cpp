#include "formats/native/grid_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/input_budget.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/catalog/mechanics/stock.hpp"
#include "formats/toml/stray_keys.hpp"

namespace grotto {
namespace {

constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

std::string_view without_trailing_floor(std::string_view text) {
  text = trim_end(text);
  while (text.ends_with(kNoBreakSpace)) text = trim_end(text.substr(0, text.size() - kNoBreakSpace.size()));
  return text;
}

// A grid's text, cut at the first and the last row with anything drawn on it.
struct DrawnRows {
  std::string_view above;
  std::vector<std::string_view> rows;
  std::string_view below;
  Place start;

  Place place(int row, int column) const { return {start.file, start.line + row, column + 1}; }
};

int count_lines(std::string_view text, int least_width = 0) {
  int count = 0;
  // No board has more rows than this.
  while (!text.empty() && count <= kMaxBoardSide)
    count += count_characters(take_until(text, '\n')) >= least_width ? 1 : 0;
  return count;
}

DrawnRows find_drawn_rows(const GridText& text) {
  DrawnRows drawn{.above = {}, .rows = {}, .below = text.rows, .start = text.start};
  const std::size_t blank_tail = text.rows.size() - without_trailing_floor(text.rows).size();
  while (drawn.below.size() > blank_tail) {
    const std::string_view line = take_until(drawn.below, '\n');
    if (drawn.rows.empty() && without_trailing_floor(line).empty()) {
      drawn.above = text.rows.substr(0, text.rows.size() - drawn.below.size());
      ++drawn.start.line;
      continue;
    }
    const int row = static_cast<int>(drawn.rows.size());
    const int width = count_characters(without_trailing_floor(line));
    check_board_size(width, row + 1, drawn.place(row, width > kMaxBoardSide ? kMaxBoardSide : 0));
    drawn.rows.push_back(line);
  }
  return drawn;
}

Size measure(const DrawnRows& drawn, DeclaredSize declared) {
  Size size{declared.width.value_or(0), declared.height.value_or(0)};
  for (int row = 0; to_index(row) < drawn.rows.size(); ++row) {
    const int width = count_characters(without_trailing_floor(drawn.rows[to_index(row)]));
    if (declared.width && width > size.width) {
      throw InputError(
          drawn.place(row, size.width),
          fmt::format("this row has {} cells, but width = {}; change one of the two", width, size.width));
    }
    if (declared.height && row >= size.height) {
      throw InputError(drawn.place(row, 0),
                       fmt::format("the grid has {} rows, but height = {}; change one of the two",
                                   drawn.rows.size(), size.height));
    }
    size = {std::max(size.width, width), std::max(size.height, row + 1)};
  }
  return size;
}

// Rows that still have their spaces tell floor from blank lines. Once stripped, every line above counts.
int floor_rows_above(const DrawnRows& drawn, Size size) {
  const int undrawn = size.height - static_cast<int>(drawn.rows.size());
  if (undrawn == 0) return 0;
  const int spaced = count_lines(drawn.above, size.width);
  if (spaced + count_lines(drawn.below, size.width) == undrawn) return spaced;
  return std::min(undrawn, count_lines(drawn.above));
}

std::string unknown_glyph(char32_t glyph, std::string_view row, const ExtraGlyphs& extra) {
  if (glyph == kReplacementCharacter) return "this character is in another encoding; save the file as UTF-8";
  if (glyph == '\t') return "a tab stands in the grid; use spaces for floor";
  const std::string shown = to_utf8(glyph);
  const std::string what = glyph > ' ' && glyph < 0x7F ? fmt::format("unknown glyph '{}'", shown)
                                                       : fmt::format("unknown glyph '{}' (U+{:04X})", shown,
                                                                     static_cast<std::uint32_t>(glyph));
  if (row.find('=') != std::string_view::npos) return what + "; keys go under a header such as [rules]";
  if (row.starts_with("# ")) return what + "; a comment goes below the first header, such as [board]";
  if (glyph == U'–' || glyph == U'—' || glyph == U'…')
    return what + "; a word processor made it, so type - or . again";
  if (row.starts_with("```"))
    return what + "; remove this line, which belongs to the page that it was copied from";
  std::string glyphs;
  for (const TileInfo& tile : kTiles) {
    if (tile.glyph != ' ' && !has(tile.tile, Trait::Catalogued) &&
        glyphs.find(tile.glyph) == std::string::npos)
      glyphs += tile.glyph;
  }
  for (const auto& entry : extra) glyphs += entry.first;
  const std::optional<std::string> advice = stock_advice("glyph", shown);
  return fmt::format("{}; use a space or one of {}{}", what, glyphs, advice ? " (" + *advice + ")" : "");
}

// Reports each unknown glyph once, and a row that is not meant as a drawing once.
class UnknownGlyphs {
 public:
  explicit UnknownGlyphs(const Errors& errors) : errors_(errors) {}

  void add(char32_t glyph, Place place, std::string_view row, const ExtraGlyphs& extra) {
    if (place.line == text_line_ || !seen_.insert(glyph).second) return;
    place.length = 1;
    const bool is_key =
        row.find(" = ") != std::string_view::npos || row.find("=\"") != std::string_view::npos;
    if (!is_key && !row.starts_with("# ") && !row.starts_with("```"))
      return errors_.add(
          NameError(place, unknown_glyph(glyph, row, extra), {to_utf8(glyph), std::string(kAnyGlyph)}));
    text_line_ = place.line;
    errors_.add(place, unknown_glyph(glyph, row, extra));
    if (is_key) errors_.excuse_all();
  }

 private:
  const Errors& errors_;
  std::set<char32_t> seen_;
  int text_line_ = 0;
};

void read_row(const DrawnRows& drawn, int row, int y, const ExtraGlyphs& extra, Grid<Piece>& grid,
              UnknownGlyphs& unknown) {
  std::string_view rest = without_trailing_floor(drawn.rows[to_index(row)]);
  for (int x = 0; !rest.empty(); ++x) {
    const char32_t glyph = take_character(rest);
    const std::optional<Tile> tile = glyph == 0xA0 ? Tile::Floor : tile_from_glyph(glyph);
    if (tile) {
      grid[{x, y}].tile = *tile;
      continue;
    }
    const auto own = glyph < 0x7F ? extra.find(static_cast<char>(glyph)) : extra.end();
    if (own == extra.end()) {
      unknown.add(glyph, drawn.place(row, x), drawn.rows[to_index(row)], extra);
      continue;
    }
    grid[{x, y}] = own->second;
  }
}

bool spells(char32_t written, char glyph) {
  const std::optional<Tile> tile = written == 0xA0 ? Tile::Floor : tile_from_glyph(written);
  return tile ? info(*tile).glyph == glyph : written == static_cast<char32_t>(glyph);
}

// A cell that stays keeps its spelling, and the row keeps the spaces after its last cell.
std::string rewrite_row(std::string_view line, int old_width, std::string_view glyphs) {
  std::string_view drawn = without_trailing_floor(line);
  std::string row;
  bool is_changed = std::ssize(glyphs) != old_width;
  for (const char glyph : glyphs) {
    const char32_t written = drawn.empty() ? U' ' : take_character(drawn);
    const bool stays = spells(written, glyph);
    row += stays ? to_utf8(written) : std::string(1, glyph);
    is_changed = is_changed || !stays;
  }
  if (!is_changed) return std::string(line);
  for (int x = 0; x < old_width && !line.empty(); ++x) take_character(line);
  return row.append(line);
}

}  // namespace

Grid<Piece> read_grid(const GridText& text, DeclaredSize declared, const ExtraGlyphs& extra,
                      Warnings& warnings) {
  const DrawnRows drawn = find_drawn_rows(text);
  const Size size = measure(drawn, declared);
  if (size.area() == 0) throw InputError(text.start, "there is no grid; draw rows of glyphs, such as XJ$-X");
  Grid<Piece> grid(size);
  const int top = floor_rows_above(drawn, size);
  UnknownGlyphs unknown(text.errors);
  for (int row = 0; to_index(row) < drawn.rows.size(); ++row) {
    read_row(drawn, row, top + row, extra, grid, unknown);
    const int length = count_characters(drawn.rows[to_index(row)]);
    if (length < size.width && !declared.width) {
      warnings.add(drawn.place(row, length),
                   fmt::format("this short row has {} of {} cells; padded with floor", length, size.width));
    }
  }
  return grid;
}

std::string write_grid(const Board& board) {
  std::string text;
  for (const std::string& row : glyph_rows(board)) text.append(row).append("\n");
  return text;
}

std::string rewrite_grid(std::string_view old_text, Size old_size, const Board& board) {
  const DrawnRows old = find_drawn_rows({old_text, {}});
  std::string_view rest = old_text;
  const auto lines_above = std::count(old.above.begin(), old.above.end(), '\n');
  for (auto line = lines_above - floor_rows_above(old, old_size); line > 0; --line) take_until(rest, '\n');
  std::string text(old_text.substr(0, old_text.size() - rest.size()));

  const std::vector<std::string> rows = glyph_rows(board);
  for (int y = 0; y < std::max(old_size.height, board.grid.height()); ++y) {
    const bool is_unwritten = y >= old_size.height || rest.empty();
    const std::string_view line = is_unwritten ? "" : take_until(rest, '\n');
    if (to_index(y) < rows.size())
      text += rewrite_row(line, is_unwritten ? 0 : old_size.width, rows[to_index(y)]) + '\n';
  }
  text += rest;
  if (rest.empty() && !old_text.ends_with('\n')) text.pop_back();

  // Blank lines round the grid could now pass for rows of floor.
  const auto first_drawn =
      std::find_if(rows.begin(), rows.end(), [](const std::string& row) { return !trim(row).empty(); });
  const bool stays_in_place =
      first_drawn == rows.end() ||
      floor_rows_above(find_drawn_rows({text, {}}), board.grid.size()) == first_drawn - rows.begin();
  return stays_in_place ? text : write_grid(board);
}

bool has_floor_edge(const Grid<Piece>& grid) {
  const auto all_floor = [&](Point from, Direction along) {
    while (grid.contains(from) && grid[from].tile == Tile::Floor) from = from + delta(along);
    return !grid.contains(from);
  };
  const Point last{grid.width() - 1, grid.height() - 1};
  return all_floor({}, Direction::Right) || all_floor({}, Direction::Down) ||
         all_floor(last, Direction::Left) || all_floor(last, Direction::Up);
}

void check_board_size(std::int64_t width, std::int64_t height, const Place& place) {
  if (width <= kMaxBoardSide && height <= kMaxBoardSide) return;
  throw LimitError(place, fmt::format("the board is over the limit of {0} by {0} cells; make it {1}",
                                      kMaxBoardSide, width > kMaxBoardSide ? "narrower" : "shorter"));
}

void GameSizeCheck::add(const Board& board, const Place& place) {
  if (++boards_ > kMostGameBoards)
    fail_over_limit(place, kMostGameBoards, "boards in a game", "split the game");
  cells_ += board.grid.cells().size();
  if (cells_ > kMaxFileBytes)
    throw LimitError(place, "the grids together are over the limit of 64 MiB; split the game");
}

void check_creature_count(const Board& board, const Place& place) {
  const int count = board.count(Tile::Monster);
  if (count <= kMaxCreatures) return;
  throw LimitError(place, fmt::format("{} monsters are over the limit of {} on a board; remove some", count,
                                      kMaxCreatures));
}

}  // namespace grotto

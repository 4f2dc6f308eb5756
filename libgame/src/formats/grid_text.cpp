#include "formats/grid_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/allowance.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace grotto {
namespace {

constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

std::string_view without_trailing_floor(std::string_view text) {
  text = trim_end(text);
  while (text.ends_with(kNoBreakSpace)) text = trim_end(text.substr(0, text.size() - kNoBreakSpace.size()));
  return text;
}

int count_characters(std::string_view text) {
  return static_cast<int>(std::count_if(text.begin(), text.end(), [](char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
  }));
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
  for (int row = 0; slot(row) < drawn.rows.size(); ++row) {
    const int width = count_characters(without_trailing_floor(drawn.rows[slot(row)]));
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
  return fmt::format("{}; use a space or one of {}", what, glyphs);
}

void read_row(const DrawnRows& drawn, int row, int y, const ExtraGlyphs& extra, Grid<Piece>& grid) {
  std::string_view rest = without_trailing_floor(drawn.rows[slot(row)]);
  for (int x = 0; !rest.empty(); ++x) {
    const char32_t glyph = take_character(rest);
    const std::optional<Tile> tile = glyph == 0xA0 ? Tile::Floor : tile_from_glyph(glyph);
    if (tile) {
      grid[{x, y}].tile = *tile;
      continue;
    }
    const auto own = glyph < 0x7F ? extra.find(static_cast<char>(glyph)) : extra.end();
    if (own == extra.end())
      throw InputError(drawn.place(row, x), unknown_glyph(glyph, drawn.rows[slot(row)], extra));
    grid[{x, y}] = {own->second, Direction::Up, own->first == info(own->second).glyph ? '\0' : own->first};
  }
}

}  // namespace

Grid<Piece> read_grid(const GridText& text, DeclaredSize declared, const ExtraGlyphs& extra,
                      Warnings& warnings) {
  const DrawnRows drawn = find_drawn_rows(text);
  const Size size = measure(drawn, declared);
  if (size.area() == 0) throw InputError(text.start, "there is no grid; draw rows of glyphs, such as XJ$-X");
  Grid<Piece> grid(size);
  const int top = floor_rows_above(drawn, size);
  for (int row = 0; slot(row) < drawn.rows.size(); ++row) {
    read_row(drawn, row, top + row, extra, grid);
    const int length = count_characters(drawn.rows[slot(row)]);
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
  throw InputError(place, fmt::format("the board is over the limit of {0} by {0} cells; make it {1}",
                                      kMaxBoardSide, width > kMaxBoardSide ? "narrower" : "shorter"));
}

void GameSizeCheck::add(const Board& board, const Place& place) {
  if (++boards_ > kMostGameBoards)
    fail_over_limit(place, kMostGameBoards, "boards in a game", "split the game");
  cells_ += board.grid.cells().size();
  if (cells_ > kMaxFileBytes)
    throw InputError(place, "the grids together are over the limit of 64 MiB; split the game");
}

void check_creature_count(const Board& board, const Place& place) {
  const int count = board.count(Tile::Monster);
  if (count <= kMaxCreatures) return;
  throw InputError(place, fmt::format("{} monsters are over the limit of {} on a board; remove some", count,
                                      kMaxCreatures));
}

}  // namespace grotto

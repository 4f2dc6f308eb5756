#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "base/grid.hpp"
#include "tui/draw/style.hpp"

namespace grotto::ui {

struct Rect {
  Point origin;
  Size size;

  constexpr int right() const { return origin.x + size.width; }
  constexpr int bottom() const { return origin.y + size.height; }
  constexpr Rect inset(int columns, int rows) const {
    return {origin + Point{columns, rows}, {size.width - 2 * columns, size.height - 2 * rows}};
  }
  constexpr Rect centred(Size inner) const {
    return {origin + Point{(size.width - inner.width) / 2, (size.height - inner.height) / 2}, inner};
  }
};

// One column of one row.
struct Glyph {
  // A character and its accents, ended by 0. Empty in the second column of a wide character.
  std::array<wchar_t, 4> characters{L' '};
  Style style;

  bool continues() const { return characters[0] == 0; }
};

// A picture of the screen. All text goes through `printable`, and what the locale cannot show becomes ASCII.
class Canvas {
 public:
  explicit Canvas(Size size = {}) : glyphs_(size) {}

  Size size() const { return glyphs_.size(); }
  Rect area() const { return {{}, size()}; }
  const Glyph& operator[](Point at) const { return glyphs_[at]; }

  // Clips to `room` columns and to the canvas. Returns the point after the text.
  Point text(Point at, std::string_view text, Style style = {}, int room = kAnyWidth);
  void centred_text(int row, std::string_view text, Style style = {});
  void fill(Rect area, Style style = {});
  // Clears the area and draws a line round it.
  void frame(Rect area, std::string_view title = {}, Style title_style = kTitle);

  std::string row_text(int row) const;

 private:
  static constexpr int kAnyWidth = 1 << 20;

  void put(Point at, wchar_t character, int columns, Style style);
  void add_accent(Point at, wchar_t accent);

  Grid<Glyph> glyphs_;
};

// The columns that a canvas gives this text.
int display_width(std::string_view text);
// The text within that many columns, ending in an ellipsis if it was cut.
std::string elided(std::string_view text, int columns);
// The text elided, or filled with spaces, to exactly that many columns.
std::string padded(std::string_view text, int columns);
// Breaks at spaces where it can, and at every newline.
std::vector<std::string> wrapped(std::string_view text, int columns);
// Wrapped, and cut short with an ellipsis if it needs more rows.
std::vector<std::string> fitted(std::string_view text, Size room);

}  // namespace grotto::ui

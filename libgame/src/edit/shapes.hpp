#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "edit/draft.hpp"

namespace grotto {

// Something to paint with. A creature or item that has no glyph goes by its name in the catalog.
struct Swatch {
  Piece piece;
  std::string kind{};

  friend bool operator==(const Swatch&, const Swatch&) = default;
};

// The palette, and then every other creature and item of the catalog.
std::vector<Swatch> swatches(const Board& board);
Swatch swatch_at(const Board& board, Point at);

std::vector<Point> line_cells(Point from, Point to);
std::vector<Point> outline_cells(Area area);
std::vector<Point> block_cells(Area area);
// The cells like this one that straight steps reach from it.
std::vector<Point> flood_cells(const Board& board, Point from);

enum class Mirror : std::uint8_t { Off, Across, Down, Both };

struct Dab {
  Point at;
  Piece piece;
};

// The cells and their reflections in the middle of the board. A start goes on the last cell alone.
std::vector<Dab> dabs_of(Size board, std::span<const Point> cells, Piece piece, Mirror mirror);
void paint_cells(Draft& draft, std::span<const Point> cells, const Swatch& swatch, Mirror mirror);

}  // namespace grotto

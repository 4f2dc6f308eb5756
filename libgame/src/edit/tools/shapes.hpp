#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "edit/draft/draft.hpp"
#include "edit/tools/swatches.hpp"

namespace grotto {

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
// Puts the swatch in place of the cell's topmost thing, wherever that is in the area. Returns how many.
std::size_t replace_all(Draft& draft, Point like, const Swatch& swatch, Area area);

}  // namespace grotto

#pragma once

#include <cstdint>
#include <string_view>

#include "edit/draft/draft.hpp"

// Work on a block of cells. A clip is a small board: pieces, and all that their cells carry, but no zones.
namespace grotto {

enum class Transform : std::uint8_t { FlipAcross, FlipDown, TurnRight, TurnLeft };

// Where a cell of a block of this size ends up.
Point transformed(Point p, Size size, Transform transform);
Piece transformed(Piece piece, Transform transform);
Board transformed(const Board& board, Transform transform);

// The block with these two corners.
Area area_between(Point a, Point b);
// Pushed back onto the board as far as it can be.
Area kept_within(Area area, Size board);

// Rows of glyphs, as typing them on this board would give them. Throws InputError if they are anything else.
Board clip_of_rows(const Board& board, std::string_view rows);

// These take an area that lies on the board.
Board copy_area(const Board& board, Area area);
void clear_area(Draft& draft, Area area);
// Each returns where the block now lies. What a paste leaves off the board is dropped.
Area paste(Draft& draft, const Board& clip, Point corner);
Area move_area(Draft& draft, Area area, Point corner);
// Nothing, and no change, if the turned block is too large for the board.
std::optional<Area> transform_area(Draft& draft, Area area, Transform transform);

// Adds rows or columns at one edge, or cuts them if `cells` is negative. Throws InputError past the limits.
void move_edge(Draft& draft, Direction edge, int cells);

}  // namespace grotto

#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "edit/draft/draft.hpp"

// What an author can do to a draft. None of these ends the undo step.
namespace grotto {

// A walled room of 20 by 12.
Board blank_board();

// Every piece that an author may place.
std::vector<Tile> palette();
// Those, and then water, if there is a catalog, and each creature, item and stack that has a glyph on this
// board.
std::vector<Piece> palette(const Board& board);

// The piece that typing a glyph puts on a cell. Typed again, it turns a creature, or gives the other piece
// that has the glyph.
std::optional<Piece> piece_for_glyph(const Board& board, Point at, char32_t glyph);

// A quarter turn clockwise, if it has a facing.
Piece rotated(Piece piece);

// A lock or a destination goes with the door that it was on, and a level or a name with its creature.
void place_piece(Draft& draft, Point at, Piece piece);
// The same, except that a hero moves the start here, and that the cell keeps its other layers.
void paint(Draft& draft, Point at, Piece piece);
// Takes off the topmost thing, and any label or sign.
void erase(Draft& draft, Point at);

// Visits each table of things that cells carry, as a pointer to that member of a board.
template <typename Visit>
void for_each_cell_table(Visit visit) {
  visit(&Board::labels);
  visit(&Board::signs);
  visit(&Board::locks);
  visit(&Board::placed);
  visit(&Board::destinations);
}

void fit_zones(Board& board, Size size);
// Keeps the top left. A wall round the board moves with the edge, locks and signs included, and zones are cut
// to fit. Throws InputError past the limits.
void resize(Draft& draft, Size size);
// Takes "30x20". Throws InputError.
Size parse_size(std::string_view text);

// Takes NAME=VALUE, or NAME= to go back to the preset's value. Throws InputError.
void assign_setting(Draft& draft, std::string_view assignment);
// A frame of wall becomes a cave's border, which blasts cannot break, and the other way round.
void switch_preset(Draft& draft);
void set_name(Draft& draft, std::string_view name);
void set_proof(Draft& draft, std::optional<Proof> proof);

}  // namespace grotto

// How a file spells a board. What a cell holds never depends on this: a glyph is looked up when a file is
// read and chosen when one is written, and in between the board only remembers which one its author used.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/board.hpp"

namespace grotto {

// Nothing if neither the legend nor the catalog gives the glyph a meaning.
std::optional<Stack> stack_drawn_as(const Board& board, char glyph);

// Gives the board a stack for each glyph of its legend and its catalog.
void learn_glyphs(Board& board);
// The piece for one of those glyphs.
std::optional<Piece> piece_drawn_as(const Board& board, char glyph);
// Changes the catalog, and with it the ids of what is on the board. What the new one lacks is left out.
void set_catalog(Board& board, SharedCatalog catalog, const Renaming& rename = {});

struct Spelling {
  // The board's own, with a glyph more for each drawn stack that had none.
  GlyphNames legend;
  // Of each stack that is drawn. 0 if no glyph is left for it.
  std::map<StackId, char> glyphs;

  // 0 for a piece that is only a built-in tile.
  char operator[](Piece piece) const { return piece.stack == StackId::None ? '\0' : glyphs.at(piece.stack); }
};

// The author's glyphs wherever they still mean the same, and free ones for the rest.
Spelling spelling_of(const Board& board);
// Has the board remember that spelling. False if no glyph is left for some stack.
bool spell(Board& board);
// Like piece_for, but the glyph is chosen at once, and the legend may gain it. Nothing if none is left.
std::optional<Piece> spelled_piece(Board& board, const Stack& stack, Direction facing = Direction::Up);

// The glyph that the board remembers for the piece, or else its built-in tile's.
char glyph_of(const Board& board, Piece piece);
// Its own, or else the legend's for it alone, or else `&`.
char glyph_of(const OwnTile& tile, const GlyphNames& legend);

}  // namespace grotto

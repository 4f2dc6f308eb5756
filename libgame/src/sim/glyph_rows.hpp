#pragma once

#include <string>
#include <vector>
#include "model/spelling.hpp"
#include "sim/state.hpp"

namespace grotto {

// A board in play, as rows of text.

// Of each cell's topmost thing. The catalog gives creatures, items and own tiles their glyphs.
std::vector<std::string> glyph_rows(const BoardState& state, const Catalog& catalog = plain_catalog(),
                                    const GlyphNames& legend = {});
// Of any layer but the object's, with a space for nothing.
std::vector<std::string> layer_rows(const BoardState& state, LayerId layer, const Board& board);

}  // namespace grotto

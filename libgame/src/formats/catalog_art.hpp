#pragma once

#include "formats/tile_art.hpp"

// Figures for what is not a tile of its own.
namespace grotto {

// The shape follows the role or type, or a word in the name, or else the glyph.
Figure figure_of(const CreatureKind& kind);
Figure figure_of(const Item& item);

Figure sign_figure();
Figure heart_figure();
// Each hero of a party, from 0, wears another colour.
Figure hero_figure(std::size_t number);

}  // namespace grotto

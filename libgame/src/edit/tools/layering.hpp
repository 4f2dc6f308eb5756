#pragma once

#include <optional>
#include <string>
#include <string_view>
#include "edit/draft/draft.hpp"
#include "model/spelling.hpp"

namespace grotto {

// Editing a cell layer by layer. None of these ends the undo step.

// What painting leaves of a cell. It keeps the other layers, except that nothing lies under a wall, and floor
// clears them all.
Stack painted_over(Stack present, const Stack& paint);
// The cell without that layer.
Piece without_layer(Draft& draft, Point at, LayerId layer);

// The level's own tile of that name, or else the stock's. Null if there is neither.
const OwnTile* tile_to_paint(const Board& board, std::string_view name);
// If the tile is the stock's, has its mechanic act on the board.
void bring_mechanic_of(Draft& draft, std::string_view tile);
// Takes names with commas between, from the stock or the catalog. Throws InputError.
void set_mechanics(Board& board, std::string_view names);

}  // namespace grotto

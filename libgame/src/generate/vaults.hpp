#pragma once

#include <vector>

#include "base/chance.hpp"
#include "model/board.hpp"

namespace grotto {

// Copies a drawn board into a floor, with a walk all round it so that it cuts no passage, and returns where.
// Its mechanics come with it, and its starts and doors stay behind.
// Nothing if it found no place clear of `taken` and of the floor's own
// doors.
std::optional<Area> stitch_vault(Board& floor, const Board& vault, const std::vector<Area>& taken,
                                 Roll& roll);

// Says in `placed` what each of the board's catalog glyphs means, and gives fighters without a level this
// one.
void name_drawn_pieces(Board& board, int monster_level);

// Those that do not act on it yet do so last.
void add_mechanics(Board& floor, const std::vector<std::string>& names);

}  // namespace grotto

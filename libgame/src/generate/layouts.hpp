#pragma once

#include "base/chance.hpp"
#include "model/board.hpp"

namespace grotto {

enum class Layout : std::uint8_t { Rooms, Caverns, Maze };

// Wall and floor only, walled all round. Any floor can be walked to from any other without diagonal steps,
// and there are loops, since a monster can only be shaken off round something.
Grid<Piece> lay_out(Layout layout, Size size, Roll& roll);

}  // namespace grotto

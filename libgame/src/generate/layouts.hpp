#pragma once

#include "base/chance.hpp"
#include "model/dungeon.hpp"

namespace grotto {

// Any layout but the cave, which random_cave makes. Wall and floor only, walled all round. Any floor can be
// walked to from any other without diagonal steps, and there are loops, since a monster can only be shaken
// off round something.
Grid<Piece> lay_out(Layout layout, Size size, Roll& roll);

// Tunnels from each hollow that is cut off from `heart` to the nearest cell that is not. Hollows inside
// `closed` stay so.
void join_hollows(Grid<Piece>& grid, Point heart, const std::vector<Area>& closed, Roll& roll);

}  // namespace grotto

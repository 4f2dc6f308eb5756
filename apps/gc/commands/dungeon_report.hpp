#pragma once

#include <string>

#include "campaign/campaign.hpp"
#include "generate/dungeon_floor.hpp"

namespace grotto {

// A floor as the hero who sets out would find it, on coming straight there. Prints a warning if it was
// thinned. Throws InputError.
DungeonFloor floor_for_new_hero(const Campaign& campaign, int dungeon, int depth);

// The floor's numbers as one line of JSON.
std::string floor_json(const Campaign& campaign, int dungeon, int depth, const DungeonFloor& floor);

// A table for each dungeon with a row for each floor, up to `most_floors` if that is not 0.
void print_dungeon_tables(const Campaign& campaign, int most_floors);

}  // namespace grotto

#pragma once

#include <string>

#include "run/run.hpp"

// Sentences about doors, portals, the pet and fishing.
namespace grotto {

// Why the leader's action would be refused, be it on the board or in the world. Empty if it would not be.
std::string refusal_in_words(const Run& run, Action action);
// "It leads to The Well, floor 2." Empty if the cell holds no door of a dungeon.
std::string destination_in_words(const Run& run, Point at);
// What the pet would take, for how much and for how long.
std::string pet_trip_in_words(const RunState& state);

}  // namespace grotto

#pragma once

#include <memory>

#include "campaign/campaign.hpp"

// Boards that the benchmarks make for themselves.

namespace grotto::bench {

// Rock, dirt and a few creatures in the usual proportions. It is not known to be winnable.
Board plain_cave(Size size);
// Fifty monsters in an empty 50x50 room.
Board horde();
// The same small scene of activity, amid this much resting rock and dirt.
Board settled_cave(Size size);
// Three crates and their goals in the corner of a room, under the stock crates, plates and holes if it is
// large.
Board crate_room(Size size);
// A timed cave of 20x12 to 40x22. One in four is short of diamonds, so that a butterfly must die.
Board test_cave(int number);

}  // namespace grotto::bench

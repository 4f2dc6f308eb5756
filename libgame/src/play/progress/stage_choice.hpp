// The same game and hero, begun in another way. Each is under today's rules.
#pragma once

#include <string_view>

#include "run/run.hpp"

namespace grotto {

// From another floor. `depth` is as the player typed it. Throws InputError if there is no such floor.
std::shared_ptr<const Campaign> from_floor(const Campaign& campaign, int dungeon, std::string_view depth);
// From the beginning of the dungeon that it starts in.
std::shared_ptr<const Campaign> from_the_start(const Campaign& campaign);
// On another seed, which is any number or word.
std::shared_ptr<const Campaign> on_seed(const Campaign& campaign, const std::string& seed);

// The game with that dungeon first, which is where play starts.
Game starting_in(Game game, int dungeon);

// Whether a new run in play should get a seed of its own: the game asks for that, and none was given.
bool wants_fresh_seed(const Campaign& campaign);
// Whether another seed would make another game of it.
bool has_use_for_seeds(const Campaign& campaign);

}  // namespace grotto

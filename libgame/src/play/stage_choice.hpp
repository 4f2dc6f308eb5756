#pragma once

#include <string_view>

#include "run/run.hpp"

namespace grotto {

// A new run of the same game and hero, from another floor. `depth` is as the player typed it. Throws
// InputError if there is no such floor.
Run run_from(const Run& run, int dungeon, std::string_view depth);

// The same game and hero on another seed, which is any number or word.
std::shared_ptr<const Campaign> on_seed(const Campaign& campaign, const std::string& seed);
// Whether a new run in play should get a seed of its own: the game asks for that, and none was given.
bool wants_fresh_seed(const Campaign& campaign);
// Whether another seed would make another game of it.
bool has_use_for_seeds(const Campaign& campaign);
// For a new run that is set up as this one was.
std::shared_ptr<const Campaign> afresh(const Campaign& campaign);

}  // namespace grotto

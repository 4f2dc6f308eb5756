#pragma once

#include <optional>

#include "base/chance.hpp"
#include "model/board.hpp"

namespace grotto {

// A floor of the endless dungeon, not yet proven; nothing if this roll came out too cramped. Its layout and
// idea follow from the seed and depth. Later attempts are gentler, so that one of them surely succeeds.
std::optional<Board> draft_dungeon_floor(Seed seed, int depth, int attempt, const Overrides& settings);

// Whether a floor must defeat a player who ignores the monsters, or must let one through.
enum class Temper : std::uint8_t { Any, Forgiving, Punishing };
Temper temper_of(Seed seed, int depth, int attempt);

}  // namespace grotto

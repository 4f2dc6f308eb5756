#pragma once

#include "gp/player.hpp"

namespace grotto::ui {

// Returns the run as it then stands if the player takes it over.
std::optional<Sitting> watch_replay(Player& player, const Replay& replay);

}  // namespace grotto::ui

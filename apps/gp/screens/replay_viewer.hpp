#pragma once

#include "gp/screens/player.hpp"

namespace grotto::ui {

// Returns the run as it then stands if the player takes it over.
std::optional<Run> watch_replay(Player& player, const Replay& replay);

}  // namespace grotto::ui

#pragma once

#include "gp/screens/player.hpp"
#include "play/progress/lobby.hpp"

namespace grotto::ui {

// A new run of the same game from the stage that the player picks.
std::optional<ActiveRun> pick_stage(Player& player, const Painter& backdrop, Lobby& lobby, const Run& run);

}  // namespace grotto::ui

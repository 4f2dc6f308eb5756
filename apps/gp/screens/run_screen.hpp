#pragma once

#include "gp/screens/player.hpp"
#include "play/progress/lobby.hpp"

namespace grotto::ui {

enum class Departure : std::uint8_t { Finished, ToMenu, Quit };

// Plays a run with its pause menu, saves and scores, and then any run that the player starts from those.
Departure play_run(Player& player, Lobby& lobby, ActiveRun active);

}  // namespace grotto::ui

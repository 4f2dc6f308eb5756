#pragma once

#include <optional>

#include "gp/screens/player.hpp"
#include "play/progress/lobby.hpp"

namespace grotto::ui {

// Announces the end of a run, lets the player sign its stored score, and shows its leaderboard with ways to
// go on. Returns the run that they go on to.
std::optional<ActiveRun> show_result(Player& player, const Painter& backdrop, Lobby& lobby,
                                     const Ending& ending);

// Every leaderboard, and the latest runs. Returns a run if the player opens a replay and takes it over.
std::optional<Run> browse_scores(Player& player, const Painter& backdrop);

}  // namespace grotto::ui

#pragma once

#include "gp/screens/player.hpp"
#include "play/play.hpp"

// Each returns a run if the player opens a replay and takes it over.
namespace grotto::ui {

// Announces the end of a run, lets the player sign its stored score, and shows its leaderboard with ways to
// go on.
std::optional<ActiveRun> show_result(Player& player, const Painter& backdrop, const Run& run,
                                     const Ending& ending);

// Every leaderboard, and the latest runs.
std::optional<ActiveRun> browse_scores(Player& player, const Painter& backdrop);

}  // namespace grotto::ui

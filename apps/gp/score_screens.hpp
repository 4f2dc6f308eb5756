#pragma once

#include "gp/player.hpp"

// Each returns a run if the player opens a replay and takes it over.
namespace grotto::ui {

// The name that a score is stored under until the player types another.
std::string signature(const Options& options);

// Announces the end of a run, lets the player sign its stored score, and shows its leaderboard.
std::optional<Sitting> show_result(Player& player, const Painter& backdrop, const Run& run,
                                   std::optional<RunId> kept);

// Every leaderboard, and the latest runs.
std::optional<Sitting> browse_scores(Player& player, const Painter& backdrop);

}  // namespace grotto::ui

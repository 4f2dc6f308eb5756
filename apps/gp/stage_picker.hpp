#pragma once

#include "gp/player.hpp"

namespace grotto::ui {

// A new run of the same game from the stage that the player picks.
std::optional<Sitting> pick_stage(Player& player, const Painter& backdrop, const Run& run);

}  // namespace grotto::ui

#pragma once

#include "gp/screens/player.hpp"

namespace grotto::ui {

// Runs until the player quits. The settings hold for whatever is started from it.
void show_main_menu(Player& player, const Overrides& settings);

}  // namespace grotto::ui

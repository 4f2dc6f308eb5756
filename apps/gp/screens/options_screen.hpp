#pragma once

#include "gp/screens/player.hpp"

namespace grotto::ui {

inline constexpr std::size_t kLongestName = 40;

// The theme, the keys and the player's name. Changes apply at once, and are remembered.
void edit_options(Player& player, const Painter& backdrop);

}  // namespace grotto::ui

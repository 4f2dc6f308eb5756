#pragma once

#include <optional>
#include <string>

#include "gp/player.hpp"
#include "instance/guest.hpp"

namespace grotto::ui {

// Plays one hero of an instance. Its host gives the line that invites others, and keeps the save.
// Returns what to tell the player once the screen has closed.
std::string play_instance(Player& player, instance::Guest& guest,
                          const std::optional<std::string>& invitation, std::optional<SaveId> save = {});

}  // namespace grotto::ui

#pragma once

#include <optional>
#include <string>

#include "gp/screens/player.hpp"
#include "net/guest.hpp"
#include "net/host.hpp"

namespace grotto::ui {

// What the player who hosts an instance has besides a hero.
struct Hosting {
  const instance::Host& host;
  // The line that invites others.
  std::string invitation;
  RunOrigin origin;
};

// Plays one hero of an instance. Returns what to tell the player once the screen has closed.
std::string play_instance(Player& player, instance::Guest& guest, std::optional<Hosting> hosting);

}  // namespace grotto::ui

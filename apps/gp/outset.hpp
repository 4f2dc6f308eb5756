#pragma once

#include "gp/player.hpp"

namespace grotto::ui {

// The campaign with the kills of the player's profile. A profile that cannot be read goes into `troubles`.
std::shared_ptr<const Campaign> with_profile(std::shared_ptr<const Campaign> campaign, Store& store,
                                             std::vector<std::string>& troubles);

// The name of the class that the player picks, if they pick one.
std::optional<std::string> ask_class(Terminal& terminal, const Catalog& catalog);

// A new run, as that class, with the player's achievements. Throws InputError.
Sitting set_out(Player& player, Game game, const Overrides& settings, const std::string& hero_class);

}  // namespace grotto::ui

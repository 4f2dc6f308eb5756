#pragma once

#include "gp/screens/player.hpp"

namespace grotto::ui {

// The campaign with the kills of the player's profile, and a fresh seed if it asks for one. A profile that
// cannot be read goes into `failures`.
std::shared_ptr<const Campaign> for_play(std::shared_ptr<const Campaign> campaign, Store& store,
                                         std::vector<std::string>& failures);

// The saved attempt, if this is a daily that has been begun.
std::optional<ActiveRun> begun_daily(const Campaign& campaign, Store& store);

// The name of the class that the player picks, if they pick one.
std::optional<std::string> ask_class(Terminal& terminal, const Catalog& catalog);

// A new run, as that class, with the player's achievements. Throws InputError.
ActiveRun start_run(Player& player, Game game, const Overrides& settings, const std::string& hero_class);

}  // namespace grotto::ui

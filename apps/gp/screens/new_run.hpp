#pragma once

#include <optional>
#include <string>

#include "gp/screens/player.hpp"
#include "play/progress/lobby.hpp"

namespace grotto::ui {

// The name of the class that the player picks, if they pick one.
std::optional<std::string> ask_class(Terminal& terminal, const Catalog& catalog);

enum class AsksClass : std::uint8_t { No, Yes };

// The way into a level that the player has named or picked: its save, if it has one and they want it, or else
// a new run. Nothing if they back out. Throws InputError.
std::optional<ActiveRun> enter_level(Player& player, const Painter& backdrop, Lobby& lobby,
                                     AsksClass asks_class);

}  // namespace grotto::ui

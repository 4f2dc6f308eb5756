#pragma once

#include <string>

#include "model/game.hpp"
#include "run/replay.hpp"

namespace grotto {

// Web pages: the built player with a level inside it. These throw InputError if the player has not been
// built.

std::string page_for(const Game& game, const Overrides& settings);
std::string page_for(const Replay& replay);
// The bytes of a .zip that holds the page as index.html.
std::string zipped_page(const std::string& page);

}  // namespace grotto

// What the page's menus show of a player's progress, in the shapes of protocol.ts.
#pragma once

#include "play/progress/lobby.hpp"
#include "web/engine/view_json.hpp"

namespace grotto::web {

Json title_json(Lobby& lobby, Records& records);
Json saves_json(Lobby& lobby);
Json stages_json(Lobby& lobby, const Run& present);
// Those that the run which has just ended is ranked among.
Json ending_scores_json(Records& records, const Ending& ending);
// Every leaderboard of the game, and every run of it that has ended.
Json records_json(Records& records, const Game& game);

}  // namespace grotto::web

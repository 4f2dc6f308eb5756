#pragma once

#include <string>
#include <vector>
#include "campaign/campaign.hpp"
#include "sim/action.hpp"
#include "sim/event.hpp"
#include "solve/search_budget.hpp"

namespace grotto {

// What to tell an author about an event that says that rules did not settle. Empty for any other.
std::string rule_warning(const Catalog& catalog, const Event& event);

// Plays the moves, and a little at random on each of the game's boards, to find rules that do not settle.
std::vector<std::string> rule_warnings(const Campaign& campaign, const Moves& moves, SearchBudget& time);

}  // namespace grotto

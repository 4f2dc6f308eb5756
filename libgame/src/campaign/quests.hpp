#pragma once

#include <string>

#include "campaign/run_state.hpp"

namespace grotto {

// "Kill 5 rats in The Old Well", for a random quest; the title, for a given one.
std::string quest_title(const Campaign& campaign, const QuestState& quest);

// On coming to a floor: grants and completes what its stratum lists, and brings in the targets of random
// quests.
void quests_on_arrival(const Campaign& campaign, RunState& run, Workspace& work);
// After a step: counts its kills and the hero's items, and hears any quest giver that the hero walked into.
void quests_after_step(const Campaign& campaign, RunState& run, Workspace& work);

}  // namespace grotto

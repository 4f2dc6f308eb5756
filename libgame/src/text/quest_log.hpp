#pragma once

#include "run/run.hpp"
#include "text/tabbed_list.hpp"

namespace grotto {

// The quests of a run in a game of dungeons, open and done, the latest first.
TabbedList quest_log_of(const Run& run);

}  // namespace grotto

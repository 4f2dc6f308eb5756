#pragma once

#include "run/run.hpp"
#include "terminal/ledger.hpp"

namespace grotto::ui {

// The quests of a run in a game of dungeons, open and done, the latest first.
Ledger quest_log_of(const Run& run);

}  // namespace grotto::ui

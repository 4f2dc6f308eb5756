#pragma once

#include "campaign/run_state.hpp"

// Coming to a board, in any kind of game.

namespace grotto {

// The fallen rise again on the next stage, and endless floors heal everyone.
std::vector<Kit> kits_on_arrival(const Campaign& campaign, const BoardState& left, const Stage& next);

// Begins the run's present stage.
void take_first_sight(RunState& run, std::span<const Kit> kits, std::vector<Character> characters = {});

}  // namespace grotto

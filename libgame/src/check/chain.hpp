#pragma once

#include "campaign/run_state.hpp"
#include "solve/effort.hpp"

namespace grotto {

struct Journey {
  const Campaign& campaign;
  const RunState& from;
  // The stage to get out of.
  int last_index = 0;

  // To the end of the game, or of the present floor if it has none.
  static Journey onward(const Campaign& campaign, const RunState& from) {
    return {campaign, from,
            campaign.is_endless() ? from.stage_index : static_cast<int>(campaign.game().boards.size()) - 1};
  }
};

// Solves stage after stage with what the hero carries, using the boards' own proofs where they hold.
// "Impossible" holds for every way of arriving at the stage that fails.
Verdict solve_journey(const Journey& journey, Effort& effort, int threads = 1);

// The stored proof's moves, as far as they are needed to clear the journey; nothing if they do not.
std::optional<Moves> winning_part(const Journey& journey, const Proof& proof);

}  // namespace grotto

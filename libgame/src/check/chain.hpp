#pragma once

#include "campaign/run_state.hpp"
#include "solve/effort.hpp"

namespace grotto {

struct Journey {
  const Campaign& campaign;
  const RunState& from;
  // The stage to get out of. In a game of dungeons it counts in the first, and only if that is bottomless.
  int last_index = 0;

  // To the end of the game, or of the present floor if it has none.
  // A bottomless first dungeon ends, for this, with its listed floors.
  static Journey onward(const Campaign& campaign, const RunState& from);
};

// Whether the game is endless, or its first dungeon is bottomless.
bool has_no_last_floor(const Campaign& campaign);

// A dungeon's floor as a new hero would find it.
std::shared_ptr<const Stage> floor_at_first_sight(const Campaign& campaign, int dungeon, int depth);

// Solves stage after stage with what the hero carries, using the boards' own proofs where they hold.
// "Impossible" holds for every way of arriving at the stage that fails.
Verdict solve_journey(const Journey& journey, Effort& effort, int threads = 1);

// None if they are garbled, which makes one more proof that does not win.
Moves moves_of(const Proof& proof, const Catalog& catalog);

// The stored proof's moves, as far as they are needed to clear the journey; nothing if they do not.
std::optional<Moves> winning_part(const Journey& journey, const Proof& proof);

}  // namespace grotto

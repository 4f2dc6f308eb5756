#pragma once

#include <optional>

#include "campaign/run_state.hpp"

namespace grotto {

// Get a run from where it stands to the end of its game, or far enough down a game that has no end.
struct GameProblem {
  const Campaign& campaign;
  const RunState& from;
  // The stage to get out of, which counts in the first dungeon.
  int last_index = 0;

  // To the end of the game. A bottomless first dungeon ends, for this, with its listed floors or the present
  // one.
  static GameProblem onward(const Campaign& campaign, const RunState& from);

  // Nothing stands for the door that wins the game.
  bool ends_at(std::optional<Site> site) const {
    return !site || (site->dungeon == 0 && site->depth > last_index + 1);
  }
  bool is_solved(const RunState& run) const { return run.status == Status::Won || ends_at(run.site()); }
};

// Whether the game is endless, or its first dungeon is bottomless.
inline bool has_no_last_floor(const Campaign& campaign) { return campaign.graph().dungeon(0).bottomless; }

// None if they are garbled, which makes one more proof that does not win.
Moves moves_of(std::string_view proof, const Catalog& catalog);
// As many of the moves as are needed to solve the problem; nothing if they do not.
std::optional<Moves> winning_part(const GameProblem& goal, Moves moves);
std::optional<Moves> winning_part(const GameProblem& goal, const Proof& proof);

}  // namespace grotto

#pragma once

#include <optional>
#include "campaign/run_state.hpp"
#include "sim/stage.hpp"

namespace grotto::testing {

// The steps of the shortest win, or 0 if there is none, found by trying every action of every position with
// none of the solver's short cuts. Nothing if there are over `most` positions.
std::optional<int> plain_par(const Stage& stage, const BoardState& start, std::size_t most = 1500);
// The same for a list of stages with no way back. Nothing if it takes over `most_steps` steps to tell.
std::optional<int> plain_par(const Campaign& campaign, std::size_t most_steps);

inline std::optional<bool> plainly_winnable(const Stage& stage, const BoardState& start) {
  const std::optional<int> par = plain_par(stage, start);
  return par ? std::optional(*par > 0) : std::nullopt;
}

}  // namespace grotto::testing

#pragma once

#include <optional>
#include "sim/stage.hpp"

namespace grotto::testing {

// The steps of the shortest win, or 0 if there is none, found by trying every action of every position with
// none of the solver's short cuts. Nothing if there are over `most` positions.
std::optional<int> plain_par(const Stage& stage, const BoardState& start, std::size_t most = 1500);

inline std::optional<bool> plainly_winnable(const Stage& stage, const BoardState& start) {
  const std::optional<int> par = plain_par(stage, start);
  return par ? std::optional(*par > 0) : std::nullopt;
}

}  // namespace grotto::testing

#pragma once

#include <cstdint>

#include "campaign/run_state.hpp"

namespace grotto {

struct WalkReport {
  std::int64_t runs = 0;  // started
  std::int64_t wins = 0;
  std::int64_t deaths = 0;
};

// Walks at random through the ordinary step, starting again after a death, a win or 200 steps.
WalkReport walk_at_random(const Campaign& campaign, const RunState& start, std::int64_t steps);

}  // namespace grotto

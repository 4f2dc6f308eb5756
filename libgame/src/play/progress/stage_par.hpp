#pragma once

#include <optional>
#include "campaign/run_state.hpp"

namespace grotto {

// The steps to beat on the drawn stage that one hero has just come to: those of its stored proof or, on a
// small board without one, the fewest there are.
std::optional<int> par_on_arrival(const Campaign& campaign, const RunState& arrival);

}  // namespace grotto

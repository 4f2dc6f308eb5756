#pragma once

#include <string>

#include "campaign/run_state.hpp"

namespace grotto {

// The state that scripts and agents see, on one line. Fields may be added, never changed.
std::string state_json(const Campaign& campaign, const RunState& run);

}  // namespace grotto

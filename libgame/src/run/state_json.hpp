#pragma once

#include <string>

#include <optional>
#include <span>
#include "campaign/run_state.hpp"

namespace grotto {

// The state that scripts and agents see, on one line. Fields may be added, never changed.
// A trace also gives the rules that fired in the step.
std::string state_json(const Campaign& campaign, const RunState& run,
                       std::optional<std::span<const Firing>> fired = std::nullopt);

}  // namespace grotto

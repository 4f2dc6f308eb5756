#pragma once

#include "campaign/run_state.hpp"
#include "run/board_snapshot.hpp"

namespace grotto {

Json world_to_json(const RunState& run);
// The campaign must carry every floor that the world has seen.
void read_world(const Json& json, const Campaign& campaign, RunState& run);

}  // namespace grotto

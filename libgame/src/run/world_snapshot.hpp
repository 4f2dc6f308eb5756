#pragma once

#include "campaign/run_state.hpp"
#include "run/board_snapshot.hpp"

namespace grotto {

Json world_to_json(const World& world);
// The campaign must carry every floor that the world has seen.
World world_from_json(const Json& json, const Campaign& campaign);

}  // namespace grotto

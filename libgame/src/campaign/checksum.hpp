#pragma once

#include "campaign/run_state.hpp"

namespace grotto {

// Covers everything. Replays and scores store it, so it must never change.
std::uint64_t checksum(const RunState& run);
// The same without the floors that were left, which cannot have changed since. Its cost does not grow with
// them.
std::uint64_t present_checksum(const RunState& run);
// What a game of dungeons adds to either.
void add_world_to_digest(Digest& digest, const RunState& run);

}  // namespace grotto

#pragma once

#include <string>

#include "run/replay.hpp"

namespace grotto {

// The bytes of a GIF of the run, at most 8 MiB. A long run skips steps, but always shows its first and last.
std::string replay_gif(const Replay& replay);

}  // namespace grotto

#pragma once

#include <optional>
#include <string>
#include "run/run.hpp"

namespace grotto {

// Why the action would come to no more than waiting, if the player can see that it would.
std::optional<std::string> why_futile(const Run& run, Action action);

}  // namespace grotto

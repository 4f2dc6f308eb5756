#pragma once

#include <functional>

#include "base/chance.hpp"

namespace grotto::testing {

// Runs a property on this many rolls, the same ones on every run. The property uses GoogleTest's assertions;
// the first case that fails is the last, and is named.
void check_property(int cases, const std::function<void(Roll&)>& property);

}  // namespace grotto::testing

#pragma once

#include <vector>
#include "sim/stage.hpp"

namespace grotto {

// By cell: whether it holds something that nothing can ever move, remove or enter.
std::vector<bool> fixed_walls(const Stage& stage, const BoardState& state);

}  // namespace grotto

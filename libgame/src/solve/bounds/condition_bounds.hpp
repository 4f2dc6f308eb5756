#pragma once

#include <optional>
#include "sim/stage.hpp"
#include "solve/verdict.hpp"

namespace grotto {

// An impossible verdict if counting shows that some win condition can never be met, given what the board's
// rules can create, remove and move.
std::optional<Verdict> unmeetable_condition(const Stage& stage, const BoardState& state,
                                            bool blasts_possible);

}  // namespace grotto

// Words about mechanics.
#pragma once

#include <span>
#include <string>
#include <vector>
#include "sim/stage.hpp"
#include "sim/step.hpp"

namespace grotto {

// "Fired rules.toml:12: [ > hero | worm ] -> win", on a line for each rule. Empty if none fired.
std::string firings_in_words(const Catalog& catalog, std::span<const Firing> fired);

// How far one of a board's win conditions has got: "Goal" and "2/5".
struct ConditionProgress {
  std::string name;
  std::string value;
  bool is_met = false;
};
std::vector<ConditionProgress> progress_of_conditions(const Stage& stage, const BoardState& state);

}  // namespace grotto

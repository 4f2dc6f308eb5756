// Words about mechanics.
#pragma once

#include <span>
#include <string>
#include <vector>
#include "sim/stage.hpp"
#include "sim/step.hpp"

namespace grotto {

// "Fired: crates 1; ice 2, 5", with the rule's text if there is only one. Empty if none fired.
std::string firings_in_words(const Catalog& catalog, std::span<const Firing> fired);

// How far one of a board's win conditions has got: "Goal" and "2/5".
struct ConditionProgress {
  std::string name;
  std::string value;
  bool is_met = false;
};
std::vector<ConditionProgress> progress_of_conditions(const Stage& stage, const BoardState& state);

}  // namespace grotto

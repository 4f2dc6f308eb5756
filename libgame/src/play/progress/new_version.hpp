#pragma once

#include <memory>
#include <string>

#include "run/run.hpp"

namespace grotto {

struct CarriedRun {
  Run run;
  // Why it does not stand where it stood. Empty if it does.
  std::string change{};
};

// Whether a saved run is of this very publication of the level, art and words included.
bool is_same_edition(const Campaign& level, const Campaign& saved);

// The level, on the seed and with the hero of a run in any version of it.
std::shared_ptr<const Campaign> set_up_like(const Campaign& level, const Campaign& old);

// A saved run, in another version of its game. It is played again as far as the first floor on which it goes
// otherwise. If the hero has nothing but a kit, it then goes on from the stage that it had reached.
CarriedRun carried_into(const Campaign& level, const Run& saved);

}  // namespace grotto

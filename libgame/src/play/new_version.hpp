#pragma once

#include <memory>

#include "run/run.hpp"

namespace grotto {

struct CarriedRun {
  Run run;
  // Nothing that was played has changed, so it stands where it stood.
  bool is_whole = false;
};

// Equal for stages that are drawn and set alike. It leaves the catalog out, which grows as a game does.
std::uint64_t layout_digest(Board board);
inline std::uint64_t layout_digest(const Stage& stage) { return layout_digest(*stage.board); }

// A saved run, in a later version of its game. It is played again as far as the first floor on which it goes
// otherwise. If the hero has nothing but a kit, it then goes on from the stage that it had reached.
CarriedRun carried_into(const Campaign& level, const Run& saved);

}  // namespace grotto

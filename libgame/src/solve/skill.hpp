#pragma once

#include <cstdint>

namespace grotto {

// The generator keeps the first attempt at a floor that its searches win. If they won other boards, or found
// other moves, every seed would get other floors. Yet the solver uses the same searches, and must be free to
// improve. So each of them takes a Skill: what it does with `Basic` never changes, and an improvement is a
// branch that only `Full` takes, or a new search.
//
// The generator reaches the beam, with its evaluation and distances; the greedy bot; the combat bot, with its
// estimates, goal planner and pathfinder; and whatever takes a Skill in problem.hpp and impossibility.hpp.
// The constants in those files count as Basic. Weights, profiles and budgets do not, since the generator
// brings its own, in generate/prover.cpp.
enum class Skill : std::uint8_t {
  // Knows the built-in pieces, fights and shops.
  Basic,
  // Also knows mechanics, bans, spells and signalled blows.
  Full,
};

}  // namespace grotto

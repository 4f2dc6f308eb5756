#pragma once

#include <array>
#include <functional>
#include <optional>

#include "sim/step.hpp"

namespace grotto::prover {

// How the generator proves a floor: the solver's searches at Skill::Basic, with weights and budgets that are
// fixed here. A floor is the first attempt that these win, so a change to any of them gives seeds other
// floors.

// Called between pieces of work. It may throw, to abandon the floor.
using Checkpoint = std::function<void()>;

// Get a new hero from the start to an exit.
struct Task {
  const Stage& stage;
  const BoardState& start;
  const Checkpoint& checkpoint;
};

// What a search may spend. Counted in positions, never in time, so that every machine makes the same floor.
struct Limits {
  std::int64_t positions;
  std::array<int, 2> widths;
};

// Each bot comes in this many variants.
inline constexpr int kVariants = 3;

// Walks to the nearest loot and then to the exit, round traps but heedless of all that moves.
std::optional<Moves> win_by_walking(const Task& task, int variant);
// Fights, drinks, shops and opens doors, with each variant in turn. Nothing if the hero has no character.
std::optional<Moves> win_by_fighting(const Task& task);
// A beam search of each width in turn.
std::optional<Moves> win_by_search(const Task& task, const Limits& limits);
// For a floor with mechanics, of which the others know nothing: tries walks and waits, nearest the win first.
std::optional<Moves> win_by_trying(const Task& task);

}  // namespace grotto::prover

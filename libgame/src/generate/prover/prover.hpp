#pragma once

#include <array>
#include <functional>
#include <optional>

#include "sim/step.hpp"

namespace grotto::prover {

// The generator's own prover. A floor is the first attempt that it wins, so any change to what it wins, or
// to the moves that it finds, gives seeds other floors. It therefore shares nothing with the solver, and
// is never improved.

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
// Fights, drinks, shops and opens doors. The stage must have characters.
std::optional<Moves> win_by_fighting(const Task& task, int variant);
// A beam search of each width in turn.
std::optional<Moves> win_by_search(const Task& task, const Limits& limits);
// For a floor with mechanics, of which the others know nothing: tries walks and waits, nearest the win first.
std::optional<Moves> win_by_trying(const Task& task);

}  // namespace grotto::prover

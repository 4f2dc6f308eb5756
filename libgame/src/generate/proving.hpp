#pragma once

#include <array>

#include "model/board.hpp"
#include "solve/verdict.hpp"

namespace grotto {

// Attempts at a floor are numbered, and the first that is won is the floor.
inline constexpr int kMostAttempts = 48;

// Whether a floor must defeat a player who ignores the monsters, or must let one through.
enum class Strictness : std::uint8_t { Any, Forgiving, Punishing };

// What one attempt may spend. Counted in positions, never in time, so that every machine makes the same
// floor.
struct ProofBudget {
  std::int64_t positions;
  std::array<int, 2> widths;
};

// Stores a proof in the board if a new hero without arrows or teleports wins it.
Verdict prove_floor(Board& board, Strictness strictness, const ProofBudget& budget);

}  // namespace grotto

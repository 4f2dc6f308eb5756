#pragma once

#include <optional>
#include <string>

#include "generate/prover.hpp"
#include "model/board.hpp"
#include "solve/verdict.hpp"

namespace grotto {

// Attempts at a floor are numbered, and the first that is won is the floor.
inline constexpr int kMostAttempts = 48;

// Whether a floor must defeat a player who ignores the monsters, or must let one through.
enum class Strictness : std::uint8_t { Any, Forgiving, Punishing };

using prover::Checkpoint;

// Why no other arrangement of this board's pieces could be won either, if that is plain without a search.
std::optional<std::string> why_hopeless(const Board& board);

// Stores a proof in the board if a new hero without arrows or teleports wins it.
Verdict prove_floor(Board& board, Strictness strictness, const prover::Limits& limits,
                    const Checkpoint& checkpoint);

}  // namespace grotto

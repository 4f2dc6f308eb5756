#pragma once

#include <vector>

#include "sim/step.hpp"

namespace grotto::prover {

// What the prover reads from a position.

// Loot still to be collected before an exit is open.
int loot_wanted(const Stage& stage, const BoardState& state);
// False if the exits can surely never open.
bool has_enough_loot(const Stage& stage, const BoardState& state);
// False if no blast can go off without killing the hero.
bool may_blast(const Stage& stage, const BoardState& state);
void list_moves(const Stage& stage, const BoardState& state, std::vector<Action>& actions);
// Equal for positions that a search need not tell apart.
std::uint64_t position_key(const Stage& stage, const BoardState& state);
// The stage's directions. Any variant but 0 shuffles them, and so chooses otherwise among equal ways.
std::vector<Direction> directions_in_order(const Stage& stage, int variant);

}  // namespace grotto::prover

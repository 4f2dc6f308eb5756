#pragma once

#include <vector>
#include "sim/stage.hpp"

namespace grotto {

// A win condition that asks for objects to stand on certain ground or marks, as `all goal on crate` does.
struct Delivery {
  const WinCondition* condition = nullptr;
  const Meaning* piece = nullptr;
  const Meaning* target = nullptr;
  // Where they are now.
  std::vector<CellIndex> pieces;
  std::vector<CellIndex> targets;
  // How many pieces must be on targets, if none of either comes or goes.
  std::size_t needed = 0;
  // Then taking a piece away may help.
  bool is_of_every_piece = false;
};

// Those that hold whatever the hero carries. None on a board too large to be worth their tables.
std::vector<Delivery> deliveries_of(const Stage& stage, const BoardState& state);

}  // namespace grotto

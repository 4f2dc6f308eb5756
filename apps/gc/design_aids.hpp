#pragma once

#include "model/board.hpp"

// What `gc show` prints for the designer of an encounter.

namespace grotto {

// The grid as play begins, with zones, boundaries, aggression ranges and doors marked.
void print_borders(const Board& board, const Overrides& settings);
void print_equipment(const Catalog& catalog);
void print_achievements(const Catalog& catalog);

}  // namespace grotto

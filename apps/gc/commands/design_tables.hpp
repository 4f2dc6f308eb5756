#pragma once

#include "model/board.hpp"

// What `gc show` prints for the designer of an encounter.

namespace grotto {

void print_equipment(const Catalog& catalog);
void print_achievements(const Catalog& catalog);

}  // namespace grotto

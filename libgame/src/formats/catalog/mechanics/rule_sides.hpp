#pragma once

#include <vector>
#include "formats/catalog/fields.hpp"
#include "model/catalog.hpp"

namespace grotto {

// The names of a rule as they were written, in the places that its terms have, for messages.
struct CellWords {
  std::vector<Word> left;
  std::vector<Word> right;
};

// Says where each thing on the right comes from, and refuses what could never match or never be written.
// Throws InputError.
void link_sides(const Catalog& catalog, Rule& rule, const std::vector<CellWords>& words);

}  // namespace grotto

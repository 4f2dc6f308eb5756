#pragma once

#include <vector>
#include "formats/catalog/mechanics/rule_sides.hpp"

namespace grotto {

// Warns of the level's own rules that could match on no board. `words` has an entry for each of the catalog's
// rules.
void warn_of_idle_rules(const Catalog& catalog, const std::vector<std::vector<CellWords>>& words,
                        Warnings& warnings);

}  // namespace grotto

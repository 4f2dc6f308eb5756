#pragma once

#include <functional>

#include "base/chance.hpp"
#include "model/catalog.hpp"

namespace grotto {

inline int roll_within(Range range, Roll& roll) { return roll.between(range.least, range.most); }

// Draws from a table and those nested in it, and hands each item or creature that comes to `receive`, with
// its count.
void draw_from(const Catalog& catalog, TableId table, Roll& roll,
               const std::function<void(const Table::Entry&, int)>& receive);

// One of the entries that have a weight, if any has.
const Table::Entry* weighted_entry(const Table& table, Roll& roll);

}  // namespace grotto

#pragma once

#include <functional>

#include "base/chance.hpp"
#include "model/dungeon.hpp"

namespace grotto {

inline int roll_within(Range range, Roll& roll) { return roll.between(range.least, range.most); }

// Draws from a table and those nested in it, and hands each item or creature that comes to `receive`, with
// its count. It stops early if `may_read`, which is told how many entries the next roll looks at, says no.
void draw_from(const Catalog& catalog, TableId table, Roll& roll,
               const std::function<void(const Table::Entry&, int)>& receive,
               const std::function<bool(std::int64_t)>& may_read = {});

// The table that serves one floor or quest: the named one, or if it is randomized one of those inside it.
std::optional<TableId> table_for_floor(const Catalog& catalog, const SpawnClass& from, Roll& roll);

// One of the entries that have a weight, if any has.
const Table::Entry* weighted_entry(const Table& table, Roll& roll);

}  // namespace grotto

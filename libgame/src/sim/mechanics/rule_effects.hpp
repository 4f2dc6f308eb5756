#pragma once

#include <vector>
#include "model/catalog.hpp"

namespace grotto {

// All that some rules could ever do, whatever the board. It errs only toward "they might".
struct RuleEffects {
  ThingSet created;
  // Also what is replaced.
  ThingSet removed;
  // By an intent, or at once. A hero's own walk does not count.
  ThingSet moved;
  // At once, and perhaps far.
  ThingSet relocated;
  bool wins = false;
  bool cancels = false;
  bool repeats = false;
  // By `hurt` or `blast`.
  bool harms = false;
  std::vector<ItemId> given;
  // These two follow from `created`. Creatures and items count as built in.
  bool creates_built_ins = false;
  bool creates_creatures = false;

  void add(const Catalog& catalog, const Rule& rule);
  bool disturbs(Tile tile) const { return removed.contains(tile) || moved.contains(tile); }
};

// What a name on the left can match, given the others in its cell.
ThingSet things_matched(const Catalog& catalog, const RuleCell& cell, const Term& term);

}  // namespace grotto

#pragma once

#include <vector>
#include "model/catalog.hpp"

namespace grotto {

// All that some rules could ever do, whatever the board. It may claim too much, but never too little.
struct RuleEffects {
  ThingSet created;
  // This includes what is replaced.
  ThingSet removed;
  // Moved by an intent or by a rewrite. A hero's own walk does not count.
  ThingSet moved;
  // Moved by a rewrite, which may take it any distance.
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
  void add(const RuleEffects& others);
  bool disturbs(Tile tile) const { return removed.contains(tile) || moved.contains(tile); }
};

// What a name on the left can match, given the others in its cell.
ThingSet things_matched(const Catalog& catalog, const RuleCell& cell, const Term& term);

}  // namespace grotto

#pragma once

#include <array>
#include <string>

#include "base/limits.hpp"
#include "model/dungeon.hpp"

namespace grotto {

// By SpawnGroup.
using HeadCounts = std::array<int, kSpawnGroupNames.size()>;

// Ever lower limits on a floor's numbers, for one that could not be won with its stratum's own.
class Thinning {
 public:
  Thinning() { most_.fill(kMaxCreatures); }

  // On a floor of this many walkable cells.
  int most(SpawnGroup group, int area) const;
  // After a floor with these numbers was not won. Fighters are halved down to one of each kind; then go the
  // champion, the monster, and all others. False if nobody was left.
  bool tighten(const HeadCounts& counts);

 private:
  HeadCounts most_{};
};

// "2 of 19 monsters, 0 of 3 champions"; empty if none is short.
std::string shortfalls(const HeadCounts& counts, const HeadCounts& wanted);

}  // namespace grotto

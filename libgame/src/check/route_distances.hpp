#pragma once

#include <limits>
#include <optional>
#include <set>
#include <vector>

#include "check/game_problem.hpp"

namespace grotto {

// The ways on from one floor of a stratum.
struct Exits {
  std::set<int> dungeons;
  bool has_stairs = true;
};

Exits exits_in(const Game& game, const Stratum& stratum);

// How far each floor is from the goal's end, worked out without generating any. It ignores locks.
class RouteDistances {
 public:
  static constexpr int kNoWay = std::numeric_limits<int>::max() / 2;

  explicit RouteDistances(const GameProblem& goal);

  // The fewest floors from this one to the goal's end, without climbing back.
  int from(Site site) const;

 private:
  struct Link {
    Site from;
    // Nothing if it ends the goal.
    std::optional<int> dungeon;
  };

  std::vector<Link> links_;
  // Of each dungeon's first floor.
  std::vector<int> distances_;
};

}  // namespace grotto

#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "check/chain.hpp"

namespace grotto {

// A dungeon and a depth.
using Site = std::pair<int, int>;

// Where the exits of a game's dungeons lead, worked out without generating a floor. It ignores locks.
class Atlas {
 public:
  static constexpr int kNoWay = std::numeric_limits<int>::max() / 2;

  explicit Atlas(const Journey& journey);

  // The fewest floors from this one to the journey's end, without climbing back.
  int remoteness(Site site) const;

 private:
  struct Link {
    Site from;
    // Nothing if it ends the journey.
    std::optional<int> dungeon;
  };

  std::vector<Link> links_;
  // Of each dungeon's first floor.
  std::vector<int> remoteness_;
};

// A proof that no way through the dungeons wins: a drawn floor that every way must cross, and none can.
std::optional<Verdict> obstacle_on_every_route(const Journey& journey);

}  // namespace grotto

#pragma once

#include <optional>
#include <vector>

#include "campaign/floor_map.hpp"
#include "check/route_distances.hpp"

namespace grotto {

// A way out of a floor.
struct Door {
  // Nothing if any exit will do, since they all lead to the same place.
  std::optional<Point> cell;
  // Nothing if it wins the game.
  std::optional<Site> leads_to;
};

// Some moves, and the run as they leave it.
struct RunPlayout {
  Moves moves;
  RunState end;
};

// One try at a game, which grows by a floor at a time and can take back the last few.
class Route {
 public:
  // Refers to both.
  Route(const GameProblem& goal, const RouteDistances& distances);

  // At the moment of arriving on the latest floor.
  const RunState& run() const { return stops_.back().run; }
  const Moves& moves() const { return moves_; }
  std::size_t floors_seen() const;

  // Those worth trying from the latest floor, the most promising first.
  std::vector<Door> doors() const;
  void extend(RunPlayout playout);
  // With more than it remembers, it goes back to the start.
  void take_back(std::size_t floors);

 private:
  struct Stop {
    RunState run;
    std::size_t move_count = 0;
    // For each site that has been left: how many different ones had been seen by then.
    FloorMap<std::size_t> left;
    // Whether one of those has a way to the end, as opposed to the run having begun in a dead end.
    bool has_been_on_course = false;
  };

  const std::size_t* seen_on_leaving(Site site) const {
    return stops_.back().left.find({site.dungeon, site.depth});
  }
  bool is_worth_entering(Site site) const;

  const GameProblem& goal_;
  const RouteDistances& distances_;
  Moves moves_;
  // The start, and the latest few.
  std::vector<Stop> stops_;
};

// A sealed door is opened by a fight on its own floor, and other floors hold nothing for it.
bool has_lock_to_work_for(const Stage& stage);

}  // namespace grotto

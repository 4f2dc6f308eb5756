#include "check/route_distances.hpp"

#include <algorithm>

namespace grotto {

Exits exits_in(const Game& game, const Stratum& stratum) {
  Exits exits;
  for (const Board& drawing : game.drawings) {
    if (stratum.ruleset.board.empty() || drawing.credits.name != stratum.ruleset.board) continue;
    for (const auto& [door, name] : drawing.destinations) {
      if (const std::optional<int> found = find_dungeon(game.dungeons, name)) exits.dungeons.insert(*found);
    }
    exits.has_stairs = drawing.destinations.empty();
    for (const Point door : drawing.exits())
      exits.has_stairs = exits.has_stairs || !drawing.destinations.contains(door);
  }
  return exits;
}

RouteDistances::RouteDistances(const GameProblem& goal)
    : distances_(goal.campaign.graph().dungeons().size(), kNoWay) {
  const std::vector<Dungeon>& dungeons = goal.campaign.graph().dungeons();
  if (dungeons.front().bottomless) links_.push_back({{0, goal.last_index + 1}, std::nullopt});
  for (int index = 0; index < std::ssize(dungeons); ++index) {
    const Dungeon& dungeon = dungeons[to_index(index)];
    int depth = 0;
    for (const Stratum& stratum : dungeon.strata) {
      if (stratum.floors == 0) continue;
      depth += stratum.floors;
      const Exits exits = exits_in(goal.campaign.game(), stratum);
      for (const int other : exits.dungeons) links_.push_back({{index, depth}, other});
      if (exits.has_stairs && !dungeon.has_floor(depth + 1))
        links_.push_back({{index, depth}, find_dungeon(dungeons, dungeon.leads_to)});
    }
  }
  // Each pass can only lower a distance, so the loop ends.
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (int index = 0; index < std::ssize(distances_); ++index) {
      const int found = from({index, 1});
      has_changed = std::exchange(distances_[to_index(index)], found) != found || has_changed;
    }
  }
}

int RouteDistances::from(Site site) const {
  int least = kNoWay;
  for (const Link& link : links_) {
    if (link.from.dungeon != site.dungeon || link.from.depth < site.depth) continue;
    const int beyond = link.dungeon ? distances_[to_index(*link.dungeon)] : 0;
    least = std::min(least, link.from.depth - site.depth + 1 + beyond);
  }
  return least;
}

}  // namespace grotto

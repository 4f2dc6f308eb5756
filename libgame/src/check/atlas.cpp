#include "check/atlas.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "solve/obstacles.hpp"

namespace grotto {
namespace {

// The ways on from one floor of a stratum.
struct Exits {
  std::set<int> dungeons;
  bool has_stairs = true;
};

Exits exits_in(const Game& game, const Stratum& stratum) {
  Exits exits;
  for (const Board& drawing : game.drawings) {
    if (stratum.ruleset.board.empty() || drawing.credits.name != stratum.ruleset.board) continue;
    for (const auto& [door, name] : drawing.destinations) {
      if (const std::optional<int> found = find_dungeon(game.dungeons, name)) exits.dungeons.insert(*found);
    }
    exits.has_stairs = drawing.destinations.empty();
    for (const Tile tile : {Tile::ClosedExit, Tile::OpenExit}) {
      for (const Point door : drawing.find(tile))
        exits.has_stairs = exits.has_stairs || !drawing.destinations.contains(door);
    }
  }
  return exits;
}

bool has_charges(const Game& game) {
  for (const Dungeon& dungeon : game.dungeons) {
    for (const Stratum& stratum : dungeon.strata) {
      for (const Ruleset::Scatter& scatter : stratum.ruleset.pieces) {
        if (scatter.tile == Tile::Charge) return true;
      }
    }
  }
  return std::any_of(game.drawings.begin(), game.drawings.end(),
                     [](const Board& drawing) { return drawing.count(Tile::Charge) > 0; });
}

// For a hero who brings all that the game could ever give.
std::optional<Verdict> obstacle_on(const Campaign& campaign, Site site) {
  const Game& game = campaign.game();
  const RunState start = begin_run(campaign);
  const std::shared_ptr<const Stage> floor = floor_at_first_sight(campaign, site.first, site.second);
  // A portal may set the hero down across a corner, which saves time too.
  Stage lenient = *floor;
  lenient.settings.diagonals = true;
  lenient.last_step = 0;
  const int plenty = floor->board.grid.size().area();
  const bool jumps = has_charges(game) || start.hero().kit.teleports > 0;
  const BoardState state = lenient.begin(Kit{kMostCatalogNumber, plenty, jumps ? plenty : 0});

  Prospects prospects(campaign.catalog());
  prospects.add(start.board).add_all_but_unused_items(game.drawings);
  std::optional<Verdict> verdict = find_obstacle(lenient, state, prospects);
  if (!verdict) return std::nullopt;
  verdict->reason = fmt::format("{}: {}", printable(floor->board.credits.name), verdict->reason);
  verdict->dungeon = site.first;
  verdict->stage_index = site.second - 1;
  return verdict;
}

}  // namespace

Atlas::Atlas(const Journey& journey) : remoteness_(journey.campaign.game().dungeons.size(), kNoWay) {
  const Game& game = journey.campaign.game();
  if (game.dungeons.front().bottomless) links_.push_back({{0, journey.last_index + 1}, std::nullopt});
  for (int index = 0; index < std::ssize(game.dungeons); ++index) {
    const Dungeon& dungeon = game.dungeons[slot(index)];
    int depth = 0;
    for (const Stratum& stratum : dungeon.strata) {
      if (stratum.floors == 0) continue;
      depth += stratum.floors;
      const Exits exits = exits_in(game, stratum);
      for (const int other : exits.dungeons) links_.push_back({{index, depth}, other});
      if (exits.has_stairs && !dungeon.has_floor(depth + 1))
        links_.push_back({{index, depth}, find_dungeon(game.dungeons, dungeon.leads_to)});
    }
  }
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (int index = 0; index < std::ssize(remoteness_); ++index) {
      const int found = remoteness({index, 1});
      has_changed = std::exchange(remoteness_[slot(index)], found) != found || has_changed;
    }
  }
}

int Atlas::remoteness(Site site) const {
  int least = kNoWay;
  for (const Link& link : links_) {
    if (link.from.first != site.first || link.from.second < site.second) continue;
    const int beyond = link.dungeon ? remoteness_[slot(*link.dungeon)] : 0;
    least = std::min(least, link.from.second - site.second + 1 + beyond);
  }
  return least;
}

// Follows the route only for as long as there is no choice, so that each floor is entered at its start.
std::optional<Verdict> obstacle_on_every_route(const Journey& journey) {
  const Campaign& campaign = journey.campaign;
  const Game& game = campaign.game();
  std::set<int> passed;
  const auto is_passed = [&](int dungeon) { return passed.contains(dungeon); };
  const auto leads_back = [&](const std::string& name) {
    const std::optional<int> found = find_dungeon(game.dungeons, name);
    return !found || is_passed(*found);
  };
  // A hero who starts further down can climb to floors that were not passed.
  if (campaign.first_stage() > 0) return std::nullopt;
  for (Site site{0, 1}; site.first != 0 || site.second <= journey.last_index + 1;) {
    const Dungeon& dungeon = game.dungeons[slot(site.first)];
    if (site.second > dungeon.floor_count() || !leads_back(dungeon.parent_dungeon) ||
        !leads_back(dungeon.parent_town))
      break;
    const Stratum& stratum =
        stratum_of(game.dungeons, stratum_at(game.dungeons, {site.first, site.second}, campaign.seed()));
    Exits exits = exits_in(game, stratum);
    if (std::any_of(exits.dungeons.begin(), exits.dungeons.end(), is_passed)) break;
    if (!stratum.ruleset.board.empty() && stratum.ruleset.pieces.empty()) {
      if (auto obstacle = obstacle_on(campaign, site)) return obstacle;
    }
    if (exits.dungeons.size() + (exits.has_stairs ? 1 : 0) != 1) break;
    if (exits.has_stairs && dungeon.has_floor(site.second + 1)) {
      ++site.second;
      continue;
    }
    passed.insert(site.first);
    const std::optional<int> next =
        exits.has_stairs ? find_dungeon(game.dungeons, dungeon.leads_to) : *exits.dungeons.begin();
    if (!next || is_passed(*next)) break;
    site = {*next, 1};
  }
  return std::nullopt;
}

}  // namespace grotto

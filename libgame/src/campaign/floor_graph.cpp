#include "campaign/floor_graph.hpp"

#include <limits>

namespace grotto {

FloorGraph::FloorGraph(const Game& game, int first_depth) : game_(&game) {
  if (game.is_world()) return;
  const bool is_endless = game.endless.has_value();
  Dungeon& dungeon = chain_.emplace_back();
  dungeon.level_match = {1, 1};
  dungeon.bottomless = is_endless;
  Stratum& stratum = dungeon.strata.emplace_back();
  stratum.floors = is_endless ? 1 : static_cast<int>(game.boards.size());
  stratum.dont_store = is_endless;
  travel_ = {.heals = is_endless,
             .takes_health_from_next_floor = true,
             .keeps_floors_for_a_party = true,
             .returns_by_door_left = true,
             .top_depth = is_endless ? std::numeric_limits<int>::max() : first_depth};
}

bool FloorGraph::leads_up(Site site) const {
  return site.depth > travel_.top_depth || find_dungeon(dungeons(), dungeon(site.dungeon).way_out());
}

std::optional<Site> FloorGraph::below(Site site) const {
  const Dungeon& here = dungeon(site.dungeon);
  // Endless floors go on past a dungeon's limit of depth.
  if (here.has_floor(site.depth + 1) || game_->endless) return Site{site.dungeon, site.depth + 1};
  const std::optional<int> next = find_dungeon(dungeons(), here.leads_to);
  return next ? std::optional(Site{*next, 1}) : std::nullopt;
}

std::optional<Site> FloorGraph::beyond(Site site, const Board& board, Point door, bool is_entry,
                                       std::span<const DungeonState> states) const {
  if (const auto named = board.destinations.find(door); named != board.destinations.end()) {
    if (const std::optional<int> found = find_dungeon(dungeons(), named->second)) return Site{*found, 1};
  }
  if (!is_entry) return below(site);
  if (site.depth > 1) return Site{site.dungeon, site.depth - 1};
  const int parent = find_dungeon(dungeons(), dungeon(site.dungeon).way_out()).value_or(site.dungeon);
  return Site{parent, states[to_index(parent)].depth};
}

}  // namespace grotto

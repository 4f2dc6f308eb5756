#include "solve/bots/pathfinder.hpp"

#include "sim/actors/creature_facts.hpp"

namespace grotto {
namespace {

constexpr int kFightDelay = 5;
constexpr int kShunDelay = 8;

}  // namespace

std::optional<FoundPath> Pathfinder::find(const BoardState& state, std::span<const CellIndex> goals,
                                          std::span<const CellIndex> shunned, int reach) {
  if (goals.empty()) return std::nullopt;
  ++search_;
  for (const CellIndex at : goals) visits_[to_index(at)].goal = search_;
  for (const CellIndex at : shunned) visits_[to_index(at)].shunned = search_;
  visits_[to_index(state.leader().at)].seen = search_;
  queue_.assign(1, {state.leader().at, 0, 0, {}});
  doors_.clear();
  while (!queue_.empty()) {
    for (std::size_t next = 0; next < queue_.size(); ++next) {
      Lead lead = queue_[next];
      if (lead.delay-- > 0) {
        queue_.push_back(lead);
      } else if (lead.route.door == lead.at && visits_[to_index(lead.at)].goal == search_) {
        return lead.route;
      } else if (lead.distance < reach) {
        if (const auto route = spread(state, lead)) return route;
      }
    }
    queue_.swap(doors_);
    doors_.clear();
  }
  return std::nullopt;
}

std::optional<FoundPath> Pathfinder::spread(const BoardState& state, Lead from) {
  for (const Direction direction : directions_) {
    const CellIndex at = from.at + state.terrain.offset(direction);
    Visit& visit = visits_[to_index(at)];
    if (visit.seen == search_) continue;
    visit.seen = search_;
    FoundPath route{from.distance == 0 ? direction : from.route.first, from.route.door};
    if (state.terrain.top(at) == Tile::LockedDoor) {
      route.door = route.door.value_or(at);
      if (visit.goal == search_ && route.door != at) return route;
      doors_.push_back({at, from.distance + 1, 0, route});
    } else if (visit.goal == search_) {
      return route;
    } else if (const std::optional<int> delay = delay_at(state, at)) {
      queue_.push_back({at, from.distance + 1, *delay, route});
    }
  }
  return std::nullopt;
}

std::optional<int> Pathfinder::delay_at(const BoardState& state, CellIndex at) const {
  const Cell cell = state.terrain[at];
  if (state.terrain.blocks(at, Mover::Hero) && skill_ == Skill::Full) return std::nullopt;
  const int fear = visits_[to_index(at)].shunned == search_ ? kShunDelay : 0;
  if (cell.top == Tile::Monster) {
    if (is_invulnerable(stage_, state, state.creatures[cell.actor_number()])) return std::nullopt;
    return fear + kFightDelay;
  }
  const bool ends_the_walk = cell.top == Tile::Trap || cell.top == Tile::Entry || cell.top == Tile::OpenExit;
  return has(cell.top, Trait::Walkable) && !ends_the_walk ? std::optional(fear) : std::nullopt;
}

}  // namespace grotto

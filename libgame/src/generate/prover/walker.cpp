#include <algorithm>

#include "generate/prover/position.hpp"
#include "generate/prover/prover.hpp"

namespace grotto::prover {
namespace {

// The shortest path to the nearest goal, last step first. Empty if there is none.
std::vector<Direction> greedy_path(const Stage& stage, const BoardState& state,
                                   std::span<const Direction> directions) {
  const Terrain& terrain = state.terrain;
  const bool wants_loot = loot_wanted(stage, state) > 0;
  const CellIndex origin = state.leader().at;
  std::vector<std::optional<Direction>> entered(to_index(terrain.cell_count()));
  std::vector<CellIndex> queue{origin};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const Direction direction : directions) {
      CellIndex at = queue[next] + terrain.offset(direction);
      const Tile tile = terrain.top(at) == Tile::Monster ? terrain[at].ground : terrain.top(at);
      const bool is_open = (has(tile, Trait::Walkable) && tile != Tile::Trap && tile != Tile::Entry) ||
                           has(tile, Trait::Enemy);
      if (!is_open || entered[to_index(at)]) continue;
      entered[to_index(at)] = direction;
      queue.push_back(at);
      if (wants_loot ? !has(tile, Trait::Loot) : tile != Tile::OpenExit) continue;
      std::vector<Direction> path;
      for (; at != origin; at -= terrain.offset(path.back())) path.push_back(*entered[to_index(at)]);
      return path;
    }
  }
  return {};
}

}  // namespace

std::optional<Moves> win_by_walking(const Task& task, int variant) {
  const std::vector<Direction> directions = directions_in_order(task.stage, variant);
  BoardState state = task.start;
  Workspace work;
  Moves moves;
  const int area = state.terrain.size().area();
  // Each look for a path may cover the whole board.
  for (int looks = std::max(20, 2'000'000 / area); looks > 0 && state.outcome == Outcome::Playing; --looks) {
    task.checkpoint();
    std::vector<Direction> path = greedy_path(task.stage, state, directions);
    if (path.empty() || state.steps > 4 * area) return std::nullopt;
    for (; !path.empty() && state.outcome == Outcome::Playing; path.pop_back()) {
      const CellIndex before = state.leader().at;
      moves.push_back({Verb::Walk, path.back()});
      step(task.stage, state, moves.back(), work);
      if (state.leader().at == before) break;
    }
  }
  return state.outcome == Outcome::Exited ? std::optional(moves) : std::nullopt;
}

}  // namespace grotto::prover

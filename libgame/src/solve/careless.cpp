#include "solve/careless.hpp"

#include <algorithm>

namespace grotto {
namespace {

// The shortest path to the nearest goal, last step first. Empty if there is none.
std::vector<Direction> careless_path(const Stage& stage, const BoardState& state,
                                     std::span<const Direction> directions) {
  const Terrain& terrain = state.terrain;
  const bool wants_loot = loot_needed(stage, state) > 0;
  const CellIndex origin = state.leader().at;
  std::vector<std::optional<Direction>> entered(slot(terrain.cell_count()));
  std::vector<CellIndex> queue{origin};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const Direction direction : directions) {
      CellIndex at = queue[next] + terrain.offset(direction);
      const Tile tile = terrain.top(at) == Tile::Monster ? terrain[at].ground : terrain.top(at);
      const bool is_open = (has(tile, Trait::Walkable) && tile != Tile::Trap && tile != Tile::Entry) ||
                           has(tile, Trait::Enemy);
      if (!is_open || entered[slot(at)]) continue;
      entered[slot(at)] = direction;
      queue.push_back(at);
      if (wants_loot ? !has(tile, Trait::Loot) : tile != Tile::OpenExit) continue;
      std::vector<Direction> path;
      for (; at != origin; at -= terrain.offset(path.back())) path.push_back(*entered[slot(at)]);
      return path;
    }
  }
  return {};
}

}  // namespace

std::optional<Moves> careless_win(const Problem& problem, int habit) {
  Effort unlimited(Effort::kUnlimited);
  return careless_win(problem, unlimited, habit);
}

std::optional<Moves> careless_win(const Problem& problem, Effort& effort, int habit) {
  const Stage& stage = problem.stage;
  std::vector<Direction> directions(stage.directions().begin(), stage.directions().end());
  if (habit > 0) Roll(Seed{}, Purpose::Bot, habit, 0).shuffle(directions);

  BoardState state = problem.start;
  Workspace work;
  Moves moves;
  const Size size = state.terrain.size();
  // A step may visit the whole board.
  const std::size_t steps_between_asking = slot(1 + 4'000'000 / size.area());
  // Each look for a path may cover the whole board.
  for (int looks = std::max(20, 2'000'000 / size.area()); looks > 0 && state.outcome == Outcome::Playing;
       --looks) {
    std::vector<Direction> path = careless_path(stage, state, directions);
    if (path.empty() || state.steps - problem.start.steps > 4 * size.area()) return std::nullopt;
    for (; !path.empty() && state.outcome == Outcome::Playing; path.pop_back()) {
      const CellIndex before = state.leader().at;
      moves.push_back({Verb::Walk, path.back()});
      step(stage, state, moves.back(), work);
      if (moves.size() % steps_between_asking == 0 && !effort.spend(0)) return std::nullopt;
      if (state.leader().at == before) break;
    }
  }
  return problem.is_solved(state) ? std::optional(moves) : std::nullopt;
}

}  // namespace grotto

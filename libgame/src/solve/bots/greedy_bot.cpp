#include "solve/bots/greedy_bot.hpp"

#include <algorithm>

namespace grotto {
namespace {

// The shortest path to the nearest goal, last step first. Empty if there is none.
std::vector<Direction> greedy_path(const Stage& stage, const BoardState& state,
                                   std::span<const Direction> directions, Skill skill) {
  const Terrain& terrain = state.terrain;
  const bool wants_loot = loot_needed(stage, state, skill) > 0;
  const CellIndex origin = state.leader().at;
  std::vector<std::optional<Direction>> entered(to_index(terrain.cell_count()));
  std::vector<CellIndex> queue{origin};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const Direction direction : directions) {
      CellIndex at = queue[next] + terrain.offset(direction);
      const Tile tile = terrain.top(at) == Tile::Monster ? terrain[at].ground : terrain.top(at);
      const bool is_open = (has(tile, Trait::Walkable) && tile != Tile::Trap && tile != Tile::Entry) ||
                           has(tile, Trait::Enemy);
      if (!is_open || (skill == Skill::Full && terrain.blocks(at, Mover::Hero)) || entered[to_index(at)])
        continue;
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

std::optional<Moves> greedy_win(const Problem& problem, int variant) {
  SearchBudget unlimited(SearchBudget::kUnlimited);
  return greedy_win(problem, unlimited, variant);
}

std::optional<Moves> greedy_win(const Problem& problem, SearchBudget& budget, int variant) {
  const Stage& stage = problem.stage;
  const std::vector<Direction> directions = directions_in_order(stage, variant);

  BoardState state = problem.start;
  Workspace work;
  Moves moves;
  const Size size = state.terrain.size();
  // A step may visit the whole board, and each creature may look at many cells.
  const std::size_t steps_between_asking =
      1 + 4'000'000 / (to_index(size.area()) + 2'000 * state.creatures.size());
  // Each look for a path may cover the whole board.
  for (int looks = std::max(20, 2'000'000 / size.area()); looks > 0 && leader_plays(state); --looks) {
    if (problem.skill == Skill::Basic && !budget.spend(0)) return std::nullopt;
    std::vector<Direction> path = greedy_path(stage, state, directions, problem.skill);
    if (path.empty() || state.steps - problem.start.steps > 4 * size.area()) return std::nullopt;
    for (; !path.empty() && leader_plays(state); path.pop_back()) {
      const CellIndex before = state.leader().at;
      moves.push_back({Verb::Walk, path.back()});
      step(stage, state, moves.back(), work);
      if ((moves.size() % steps_between_asking == 0 || rule_cost(work) > 0) && !budget.spend(0))
        return std::nullopt;
      const bool is_carried_off = state.leader().at != before + state.terrain.offset(path.back());
      if (state.leader().at == before || (problem.skill == Skill::Full && is_carried_off)) break;
    }
  }
  return problem.is_solved(state) ? std::optional(moves) : std::nullopt;
}

}  // namespace grotto

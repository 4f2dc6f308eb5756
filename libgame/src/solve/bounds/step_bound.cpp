#include "solve/bounds/step_bound.hpp"

#include <algorithm>
#include "solve/bounds/fixed_walls.hpp"

namespace grotto {
namespace {

// The tables cost the board's area, and no search of a larger one could be finished.
constexpr int kMostCellsBounded = 256 * 256;
constexpr int kNoWayOut = 1'000'000;

// Whether a step takes the hero one cell at most, or one teleport, toward exits that stay where they are.
bool hero_only_walks_out(const Problem& problem) {
  const Stage& stage = problem.stage;
  const RuleEffects& rules = stage.effects();
  const bool may_return = problem.retreat == Retreat::Returns && stage.way_back == WayBack::Open &&
                          problem.start.terrain.count(Tile::Entry) > 0;
  return !may_return && !stage.has_other_win() && !rules.repeats && !rules.relocated.contains(Tile::Hero) &&
         !rules.disturbs(Tile::OpenExit) && !rules.disturbs(Tile::ClosedExit) && !rules.creates_built_ins;
}

std::vector<int> distances_from(std::vector<CellIndex> queue, const Terrain& terrain,
                                std::span<const Direction> directions, const auto& is_wall) {
  std::vector<int> distances(to_index(terrain.cell_count()), kNoWayOut);
  for (const CellIndex at : queue) distances[to_index(at)] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const Direction direction : directions) {
      const CellIndex to = queue[next] + terrain.offset(direction);
      if (is_wall(to) || distances[to_index(to)] != kNoWayOut) continue;
      distances[to_index(to)] = distances[to_index(queue[next])] + 1;
      queue.push_back(to);
    }
  }
  return distances;
}

}  // namespace

StepBound::StepBound(const Problem& problem) : stage_(problem.stage) {
  if (problem.door || problem.start.hero_count > 1 || problem.start.terrain.size().area() > kMostCellsBounded)
    return;
  graphs_ = PieceGraph::all_of(stage_, problem.start);
  if (hero_only_walks_out(problem)) measure_exit_distances(problem.start);
}

void StepBound::measure_exit_distances(const BoardState& start) {
  const Terrain& terrain = start.terrain;
  std::vector<CellIndex> exits;
  for (const Point p : stage_.exit_sites) exits.push_back(terrain.index_of(p));
  for (const Point p : stage_.board->find(Tile::OpenExit)) exits.push_back(terrain.index_of(p));
  const std::vector<bool> walls = fixed_walls(stage_, start);
  walking_ =
      distances_from(exits, terrain, stage_.directions(), [&](CellIndex at) { return walls[to_index(at)]; });
  jumping_ = distances_from(exits, terrain, stage_.directions(),
                            [&](CellIndex at) { return !terrain.size().contains(terrain.point_of(at)); });
}

int StepBound::steps_to_exit(const BoardState& state) const {
  const Hero& hero = state.leader();
  const std::vector<Item>& items = stage_.catalog().items;
  const bool may_buy_jumps =
      std::any_of(items.begin(), items.end(), [](const Item& item) { return item.gives_teleports(); });
  const int distance = jumping_[to_index(hero.at)];
  const int jumps =
      may_buy_jumps ? distance : std::min(distance, hero.kit.teleports + state.terrain.count(Tile::Charge));
  if (jumps == 0) return walking_[to_index(hero.at)];
  // Rules may move the hero a cell more in the same step.
  const int leap = std::max(1, stage_.settings.teleport_range) + (stage_.program ? 1 : 0);
  return static_cast<int>(
      std::max<std::int64_t>((distance + leap - 1) / leap, distance - std::int64_t{jumps} * (leap - 1)));
}

std::optional<int> StepBound::least_steps(const BoardState& state) {
  int least = walking_.empty() ? 0 : steps_to_exit(state);
  if (least == kNoWayOut) return std::nullopt;
  // Without rules a step takes one piece of loot at most.
  if (!walking_.empty() && !stage_.program) least = std::max(least, loot_needed(stage_, state));
  moves_of_pieces_ = 0;
  for (PieceGraph& graph : graphs_) {
    const std::optional<int> moves = graph.least_moves(state);
    // An exit that is open now shuts only once the step is over.
    if (!moves && !state.exits_are_open) return std::nullopt;
    moves_of_pieces_ += moves.value_or(0);
    if (graph.moves_one_at_a_time()) least = std::max(least, moves.value_or(0));
  }
  return least;
}

}  // namespace grotto

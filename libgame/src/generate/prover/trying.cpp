#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <utility>
#include "base/key_set.hpp"
#include "generate/prover/position.hpp"
#include "generate/prover/prover.hpp"
#include "sim/mechanics/conditions.hpp"
#include "sim/move_tree.hpp"

namespace grotto::prover {
namespace {

constexpr std::size_t kMostTried = 60'000;
constexpr std::size_t kMostBytesTried = std::size_t{128} << 20U;
constexpr int kWorthOfAGain = 40;

int blocks_apart(const Terrain& terrain, CellIndex a, CellIndex b) {
  const Point gap = terrain.point_of(a) - terrain.point_of(b);
  return std::abs(gap.x) + std::abs(gap.y);
}

// What is left to collect and to bring together, and how far apart that lies.
int work_left(const Stage& stage, const BoardState& state) {
  const Catalog& catalog = stage.catalog();
  int left = kWorthOfAGain * loot_wanted(stage, state);
  for (const CompiledCondition& compiled : stage.conditions()) {
    const WinCondition& condition = *compiled.condition;
    if (is_met(catalog, state, compiled)) continue;
    left += kWorthOfAGain;
    if (condition.quantifier == Quantifier::Some) continue;
    for_each_cell_with(state, catalog[condition.subject], compiled.anchor, [&](CellIndex at) {
      if (is_on_target(catalog, state, condition, at) == (condition.quantifier == Quantifier::All))
        return true;
      int nearest = kWorthOfAGain;
      if (condition.on) {
        for_each_cell_with(state, catalog[*condition.on], compiled.target, [&](CellIndex other) {
          nearest = std::min(nearest, blocks_apart(state.terrain, at, other));
          return true;
        });
      }
      left += kWorthOfAGain + nearest;
      return true;
    });
  }
  return left;
}

}  // namespace

std::optional<Moves> win_by_trying(const Task& task) {
  struct Node {
    BoardState state;
    MoveTree::Tip tip;
  };
  // By work left, and then in the order of finding.
  std::map<std::pair<int, std::size_t>, Node> open{{{0, 0}, {task.start, MoveTree::Tip::Root}}};
  KeySet seen;
  MoveTree tree;
  Workspace work;
  Moves actions{Action{}};
  for (const Direction direction : task.stage.directions()) actions.push_back({Verb::Walk, direction});
  for (std::size_t spent = 0;
       !open.empty() && spent < kMostTried && open.size() * task.start.bytes() < kMostBytesTried;) {
    task.checkpoint();
    const Node parent = std::move(open.extract(open.begin()).mapped());
    for (const Action action : actions) {
      BoardState state = parent.state;
      step(task.stage, state, action, work);
      spent += to_index(work.rules.spent / 512);
      if (state.outcome == Outcome::Exited) return tree.moves_to(tree.extend(parent.tip, action));
      if (state.outcome != Outcome::Playing || !seen.insert(position_key(task.stage, state))) continue;
      const int left = work_left(task.stage, state);
      open.emplace(std::pair(left, ++spent), Node{std::move(state), tree.extend(parent.tip, action)});
    }
  }
  return std::nullopt;
}

}  // namespace grotto::prover

#include "solve/search/condition_estimate.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>
#include "sim/mechanics/conditions.hpp"

namespace grotto {
namespace {

// Pairing costs the square of this.
constexpr std::size_t kMostPaired = 64;
// Bringing a thing one cell takes several steps of walking round it.
constexpr int kStepsToACell = 3;

int blocks_between(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

}  // namespace

ConditionEstimate estimate_conditions(const Stage& stage, const BoardState& state) {
  const Catalog& catalog = stage.catalog();
  const Point hero = state.terrain.point_of(state.leader().at);
  ConditionEstimate estimate;
  std::optional<int> to_work;
  const auto note_work = [&](Point p) {
    to_work = std::min(to_work.value_or(blocks_between(hero, p)), blocks_between(hero, p));
  };
  for (const CompiledCondition& compiled : stage.conditions()) {
    const WinCondition& condition = *compiled.condition;
    if (is_met(catalog, state, compiled)) continue;
    std::vector<Point> spare;
    if (condition.on && condition.quantifier != Quantifier::No) {
      for_each_cell_with(state, catalog[*condition.on], compiled.target, [&](CellIndex at) {
        if (!layer_holding(state, at, catalog[condition.subject]))
          spare.push_back(state.terrain.point_of(at));
        return spare.size() < kMostPaired;
      });
    }
    for (const Point p : spare) note_work(p);
    const bool needs_one = condition.quantifier == Quantifier::Some;
    estimate.lacking += needs_one ? 1 : 0;
    for_each_cell_with(state, catalog[condition.subject], compiled.anchor, [&](CellIndex at) {
      if (is_on_target(catalog, state, condition, at) == (condition.quantifier == Quantifier::All) &&
          !needs_one)
        return true;
      const Point p = state.terrain.point_of(at);
      estimate.lacking += needs_one ? 0 : 1;
      if (condition.quantifier == Quantifier::No) note_work(p);
      const auto nearest = std::min_element(spare.begin(), spare.end(), [&](Point a, Point b) {
        return blocks_between(a, p) < blocks_between(b, p);
      });
      if (nearest == spare.end()) return true;
      estimate.distance += kStepsToACell * blocks_between(*nearest, p);
      spare.erase(nearest);
      return !needs_one;
    });
  }
  estimate.distance += to_work.value_or(0);
  return estimate;
}

}  // namespace grotto

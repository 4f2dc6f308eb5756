#include "solve/bounds/condition_bounds.hpp"

#include <fmt/format.h>
#include <optional>
#include <string>
#include <vector>
#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "sim/mechanics/cell_things.hpp"
#include "solve/bounds/piece_graph.hpp"

namespace grotto {
namespace {

// Counting holds only for own tiles, which nothing but rules and blasts can add or take away.
std::optional<std::vector<Point>> cells_with_own(const BoardState& state, const Meaning& meaning) {
  for (const Thing thing : meaning.things.members()) {
    if (tile_of(thing) != Tile::Own) return std::nullopt;
  }
  if (meaning.layers.size() != 1) return std::nullopt;
  std::vector<Point> cells;
  for_each_point(state.terrain.size(), [&](Point p) {
    if (layer_holding(state, state.terrain.index_of(p), meaning)) cells.push_back(p);
  });
  return cells;
}

std::optional<Verdict> judge(const Stage& stage, const BoardState& state, const WinCondition& condition,
                             bool blasts_possible) {
  const Catalog& catalog = stage.catalog();
  const RuleEffects& rules = stage.effects();
  const Meaning& subject = catalog[condition.subject];
  const std::optional<std::vector<Point>> subjects = cells_with_own(state, subject);
  if (!subjects) return std::nullopt;
  const bool subjects_stay = !rules.removed.overlaps(subject.things) &&
                             !(blasts_possible && subject.layers.contains(LayerId::Object));
  const auto refuted = [&](const std::string& cause) {
    return Verdict::impossible(fmt::format("'{}' can never be met: {}", printable(condition.text), cause),
                               *subjects);
  };
  if (condition.quantifier == Quantifier::Some && subjects->empty() &&
      !rules.created.overlaps(subject.things))
    return refuted("there is none, and no rule makes one");
  if (condition.quantifier == Quantifier::No && !condition.on && !subjects->empty() && subjects_stay)
    return refuted(fmt::format("nothing removes the one at {}", describe(subjects->front())));
  if (condition.quantifier != Quantifier::All || !condition.on || !subjects_stay ||
      rules.created.overlaps(catalog[*condition.on].things))
    return std::nullopt;
  const std::optional<std::vector<Point>> targets = cells_with_own(state, catalog[*condition.on]);
  if (!targets || targets->size() >= subjects->size()) return std::nullopt;
  return refuted(fmt::format("there {} {} of the first and only {} of the second, and no rule changes that",
                             subjects->size() == 1 ? "is" : "are", subjects->size(), targets->size()));
}

std::optional<Verdict> lost_piece(const Stage& stage, const BoardState& state) {
  for (PieceGraph& graph : PieceGraph::all_of(stage, state)) {
    if (graph.least_moves(state) || graph.lost_pieces().empty()) continue;
    std::vector<Point> cells;
    for (const CellIndex at : graph.lost_pieces()) cells.push_back(state.terrain.point_of(at));
    const TileId piece = state.terrain[graph.lost_pieces().front()].own_id();
    std::string reason =
        fmt::format("'{}' can never be met: the {} at {} cannot be brought where it is wanted",
                    printable(graph.delivery().condition->text), printable(stage.catalog()[piece].name),
                    describe(cells.front()));
    return Verdict::impossible(std::move(reason), std::move(cells));
  }
  return std::nullopt;
}

}  // namespace

std::optional<Verdict> unmeetable_condition(const Stage& stage, const BoardState& state,
                                            bool blasts_possible) {
  for (const CompiledCondition& compiled : stage.conditions()) {
    if (compiled.needs) continue;
    if (auto verdict = judge(stage, state, *compiled.condition, blasts_possible)) return verdict;
  }
  return lost_piece(stage, state);
}

}  // namespace grotto

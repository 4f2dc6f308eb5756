#include "solve/bounds/delivery.hpp"

#include "sim/mechanics/cell_things.hpp"

namespace grotto {
namespace {

constexpr int kMostCellsWithDeliveries = 128 * 128;

bool is_only_on(const Meaning& meaning, LayerId layer) {
  return meaning.layers.size() == 1 && meaning.layers.contains(layer);
}

std::vector<CellIndex> cells_holding(const BoardState& state, const Meaning& meaning) {
  std::vector<CellIndex> cells;
  for_each_point(state.terrain.size(), [&](Point p) {
    if (layer_holding(state, state.terrain.index_of(p), meaning)) cells.push_back(state.terrain.index_of(p));
  });
  return cells;
}

}  // namespace

std::vector<Delivery> deliveries_of(const Stage& stage, const BoardState& state) {
  std::vector<Delivery> deliveries;
  if (state.terrain.size().area() > kMostCellsWithDeliveries) return deliveries;
  for (const CompiledCondition& compiled : stage.conditions()) {
    const WinCondition& condition = *compiled.condition;
    if (compiled.needs || !condition.on || condition.quantifier == Quantifier::No) continue;
    const Meaning* piece = &stage.catalog()[condition.subject];
    const Meaning* target = &stage.catalog()[*condition.on];
    const bool counts_pieces = is_only_on(*piece, LayerId::Object);
    if (!counts_pieces) std::swap(piece, target);
    if (!is_only_on(*piece, LayerId::Object) || target->layers.contains(LayerId::Object)) continue;
    Delivery& delivery = deliveries.emplace_back(
        Delivery{&condition, piece, target, cells_holding(state, *piece), cells_holding(state, *target)});
    const bool is_of_all = condition.quantifier == Quantifier::All;
    delivery.needed = !is_of_all ? 1 : counts_pieces ? delivery.pieces.size() : delivery.targets.size();
    delivery.is_of_every_piece = is_of_all && counts_pieces;
  }
  return deliveries;
}

}  // namespace grotto

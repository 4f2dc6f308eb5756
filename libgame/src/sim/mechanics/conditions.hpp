#pragma once

#include <cstdint>
#include "sim/mechanics/cell_things.hpp"
#include "sim/mechanics/program.hpp"
#include "sim/stage.hpp"

namespace grotto {

// Calls `visit` with each cell that holds one of those things, until it returns false.
template <typename Visit>
void for_each_cell_with(const BoardState& state, const Meaning& subject, const std::optional<Anchor>& anchor,
                        Visit visit) {
  const Layers& layers = state.terrain.layers();
  if (!anchor) {
    for (CellIndex at = 0; at < state.terrain.cell_count(); ++at) {
      if (!layers[at].is_beyond_edge && layer_holding(state, at, subject) && !visit(at)) return;
    }
    return;
  }
  for (const Thing key : anchor->keys) {
    if (layers.count(key) == 0) continue;
    // Only creatures and items share a key with other things.
    const bool is_shared = key == thing_of(Tile::Monster) || key == thing_of(Tile::Item);
    for (CellIndex at = layers.next(key, 0); at != Layers::kNowhere; at = layers.next(key, at + 1)) {
      if ((!is_shared || subject.things.contains(thing_at(state, at, LayerId::Object))) && !visit(at)) return;
    }
  }
}

// Whether a cell that holds the subject also holds what it has to be on, or nothing is asked.
inline bool is_on_target(const Catalog& catalog, const BoardState& state, const WinCondition& condition,
                         CellIndex at) {
  return !condition.on || layer_holding(state, at, catalog[*condition.on]);
}

bool is_met(const Catalog& catalog, const BoardState& state, const CompiledCondition& compiled);

// A mechanic whose item nobody carries has no conditions.
enum class Conditions : std::uint8_t { None, Met, Unmet };
Conditions judge_conditions(const Stage& stage, const BoardState& state);

}  // namespace grotto

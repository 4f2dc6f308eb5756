// A board in play, as rules see it.
#pragma once

#include <cstddef>
#include <optional>
#include "model/things.hpp"
#include "sim/state.hpp"

namespace grotto {

inline Thing first_item_at(const BoardState& state, CellIndex at) {
  const auto pile =
      std::find_if(state.piles.begin(), state.piles.end(), [&](const Pile& one) { return one.at == at; });
  return thing_of(pile == state.piles.end() ? ItemId::Gold : pile->amount.item);
}

// What looking at one cell is charged: to see which item lies there, all the piles are looked through.
inline std::int64_t work_of_a_look(const BoardState& state) { return 1 + std::ssize(state.piles) / 64; }

// What an actor stands on is hidden, and so is all of a pile but its first item.
[[gnu::always_inline]] inline Thing thing_at(const BoardState& state, CellIndex at, LayerId layer) {
  if (layer != LayerId::Object)
    return state.terrain.has_layers() ? thing_of(state.terrain.layers().on(at, layer)) : Thing::Nothing;
  const Cell cell = state.terrain[at];
  if (cell.top == Tile::Monster) return thing_of(state.creatures[cell.actor_number()].kind);
  return cell.top == Tile::Item ? first_item_at(state, at) : index_key(cell);
}

// The topmost layer on which the cell holds one of those things.
inline std::optional<LayerId> layer_holding(const BoardState& state, CellIndex at, const Meaning& meaning) {
  for (const LayerId layer : meaning.layers) {
    if (meaning.things.contains(thing_at(state, at, layer))) return layer;
  }
  return std::nullopt;
}

// Whether a hero who is still in play carries it. True if nothing is needed.
inline bool is_carried(const BoardState& state, std::optional<ItemId> item) {
  if (!item) return true;
  for (std::size_t hero = 0; hero < state.characters.size(); ++hero) {
    if (state.hero_slots[hero].presence == Presence::Here && state.characters[hero][*item].count > 0)
      return true;
  }
  return false;
}

}  // namespace grotto

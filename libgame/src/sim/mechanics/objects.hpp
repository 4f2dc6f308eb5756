// To a rule an object is only an id, but some have more to them: a hero has a slot in the party, a creature
// its health, and an item its pile. Rules change the object layer only through these functions, which hand
// each such object to the code that owns it.
#pragma once

#include <optional>

#include "sim/step_parts.hpp"

namespace grotto {

// No rule may move, replace or remove it.
constexpr bool is_fixed(Thing thing) { return thing == thing_of(Tile::Border); }
constexpr bool can_be_copied(Thing thing) { return !is_fixed(thing) && thing != thing_of(Tile::Hero); }
// Two of them are different even if they have the same id.
constexpr bool is_individual(Thing thing) {
  return tile_of(thing) == Tile::Hero || tile_of(thing) == Tile::Monster;
}
// Its id tells only the first of the things in its cell, and all of them go where it goes.
constexpr bool hides_more(Thing thing) { return tile_of(thing) == Tile::Item; }

// Why an object leaves its cell.
struct Departure {
  // Nothing if it leaves the board.
  std::optional<CellIndex> to{};
  // What takes its place without the rule having named it for removal.
  Thing displaced_by = Thing::Nothing;
  // The own tile that players are told has removed it.
  TileId blame = TileId::None;
};

// False if the cell had no object.
bool lift_object(Step& step, CellIndex at, const Departure& departure);
// Takes the cell as it was before the object was lifted.
void land_object(Step& step, Cell object, CellIndex at);
// False if the board has no room for another of its sort.
bool create_object(Step& step, Thing thing, CellIndex at, Direction facing);

// Whether the cell's object could follow an intent, given room.
inline bool can_object_move(const BoardState& state, CellIndex at) {
  const Cell cell = state.terrain[at];
  if (cell.top == Tile::Hero) return state.hero_slots[cell.actor_number()].presence == Presence::Here;
  return cell.top != Tile::Floor && cell.top != Tile::Border;
}
// False if something is in its way.
bool try_moving_object(Step& step, CellIndex from, CellIndex to);

}  // namespace grotto

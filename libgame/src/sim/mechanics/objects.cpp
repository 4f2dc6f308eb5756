#include "sim/mechanics/objects.hpp"

namespace grotto {
namespace {

void put_on_bare_floor(Step& step, Cell object, CellIndex at) {
  step.terrain.put(at, {object.top, Tile::Floor, object.bits});
  if (object.top == Tile::Monster) step.state.creatures[object.actor_number()].at = at;
  if (object.top == Tile::Item) land_pile(step, at);
}

}  // namespace

bool lift_object(Step& step, CellIndex at, const Departure& departure) {
  const Cell cell = step.terrain[at];
  if (cell.top == Tile::Floor) return false;
  // A hero who is put on a diamond or a door meets it as if walking there, so it stays until then.
  if (!departure.to && departure.displaced_by == thing_of(Tile::Hero) && can_enter(step.stage, cell.top))
    return true;
  if (!departure.to && (cell.top == Tile::Hero || cell.top == Tile::Monster))
    remove_actor(step, at, {.kind = HarmKind::Removal, .tile = departure.blame});
  if (cell.top == Tile::Item) departure.to ? lift_pile(step, at, *departure.to) : remove_pile(step, at);
  step.terrain.put(at, {cell.ground});
  return true;
}

void land_object(Step& step, Cell object, CellIndex at) {
  if (object.top == Tile::Hero) return force_hero_down(step, object.actor_number(), at);
  if (step.terrain.top(at) == Tile::Item) remove_pile(step, at);
  put_on_bare_floor(step, object, at);
}

bool create_object(Step& step, Thing thing, CellIndex at, Direction facing) {
  Terrain& terrain = step.terrain;
  const Tile tile = tile_of(thing);
  if (terrain.top(at) == Tile::Item) remove_pile(step, at);
  if (tile == Tile::Monster) {
    if (!terrain.empty(at)) terrain.put(at, {});
    return spawn(step, creature_of(thing), at);
  }
  if (tile == Tile::Item) step.state.piles.push_back({at, {item_of(thing), 1}});
  if (tile == Tile::Amoeba) expect_new_amoeba(step);
  terrain.put(at, tile == Tile::Own
                      ? Cell::own(own_tile_of(thing), step.stage.catalog()[own_tile_of(thing)].traits)
                  : has(tile, Trait::Faces) ? Cell{tile}.facing(facing)
                                            : Cell{tile});
  return true;
}

bool try_moving_object(Step& step, CellIndex from, CellIndex to) {
  Terrain& terrain = step.terrain;
  const Cell cell = terrain[from];
  const Mover mover = cell.top == Tile::Hero                                     ? Mover::Hero
                      : cell.top == Tile::Monster || has(cell.top, Trait::Enemy) ? Mover::Creature
                                                                                 : Mover::Piece;
  if (!terrain.empty(to) || (cell.top != Tile::Arrow && terrain.blocks(to, mover))) return false;
  terrain.put(from, {cell.ground});
  if (cell.top == Tile::Item) lift_pile(step, from, to);
  cell.top == Tile::Hero ? set_hero_down(step, cell.actor_number(), to) : put_on_bare_floor(step, cell, to);
  return true;
}

}  // namespace grotto

#include "play/view/aim.hpp"

#include "sim/step.hpp"

namespace grotto {
namespace {

bool arrow_affects(Tile tile) {
  return tile == Tile::Monster || tile == Tile::Trap || tile == Tile::Balloon || tile == Tile::Bomb ||
         has(tile, Trait::Enemy);
}

Highlights line_of_fire(const Terrain& terrain, CellIndex from, Direction direction) {
  Highlights line;
  CellIndex at = from + terrain.offset(direction);
  for (; terrain.empty(at); at += terrain.offset(direction)) line[terrain.point_of(at)] = Highlight::Path;
  if (arrow_affects(terrain.top(at))) line[terrain.point_of(at)] = Highlight::Target;
  return line;
}

}  // namespace

Highlights preview(const Stage& stage, const BoardState& state, Action action) {
  const Terrain& terrain = state.terrain;
  const CellIndex hero = state.leader().at;
  std::optional<CellIndex> target = hero + terrain.offset(action.direction);
  switch (action.verb) {
    case Verb::Walk: break;
    case Verb::Fire: return line_of_fire(terrain, hero, action.direction);
    case Verb::Teleport: target = landing_cell(stage, terrain, hero, action.direction); break;
    case Verb::Grab:
      if (!has(terrain.top(*target), Trait::Grabbable)) return {};
      break;
    default: return {};
  }
  if (!target) return {};
  return {{terrain.point_of(*target), Highlight::Target}};
}

Highlights preview(const Stage& stage, const BoardState& state, Verb verb) {
  Highlights all;
  for (const Direction direction : stage.directions())
    all.merge(preview(stage, state, Action{verb, direction}));
  return all;
}

}  // namespace grotto

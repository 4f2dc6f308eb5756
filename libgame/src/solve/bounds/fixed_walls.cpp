#include "solve/bounds/fixed_walls.hpp"

#include "solve/bounds/impossibility.hpp"

namespace grotto {

std::vector<bool> fixed_walls(const Stage& stage, const BoardState& state) {
  const Terrain& terrain = state.terrain;
  const RuleEffects& rules = stage.effects();
  // One of a party may blast a wall and be left for dead.
  const bool may_blast = blasts_possible(stage, state) || state.hero_count > 1;
  std::vector<bool> walls(to_index(terrain.cell_count()));
  for (CellIndex at = 0; at < terrain.cell_count(); ++at) {
    const Tile tile = terrain.top(at);
    const bool is_inert = tile == Tile::Wall || tile == Tile::MagicWall || tile == Tile::Spike ||
                          tile == Tile::Water || (is_own(tile) && !has(tile, Trait::Loose | Trait::Pushable));
    const Thing thing = index_key(terrain[at]);
    walls[to_index(at)] = tile == Tile::Border || (is_inert && !may_blast && !rules.removed.contains(thing) &&
                                                   !rules.moved.contains(thing));
  }
  return walls;
}

}  // namespace grotto

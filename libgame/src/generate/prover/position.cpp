#include "generate/prover/position.hpp"

#include <algorithm>

#include "sim/items/item_actions.hpp"
#include "sim/step_parts.hpp"

namespace grotto::prover {
namespace {

int count_of(const Terrain& terrain, std::initializer_list<Tile> tiles) {
  int total = 0;
  for (const Tile tile : tiles) total += terrain.count(tile);
  return total;
}

int eggs_of(const Terrain& terrain) {
  return count_of(terrain, {Tile::Egg, Tile::EggBlast, Tile::FadingEggBlast});
}

bool arrows_possible(const BoardState& state) {
  return state.leader().kit.arrows > 0 || count_of(state.terrain, {Tile::Quiver, Tile::Arrow}) > 0;
}

// Whether one of `grown` cave creatures, or one hatched from an egg, could explode other than by meeting the
// hero.
bool can_explode(const Stage& stage, const BoardState& state, int grown) {
  const Terrain& terrain = state.terrain;
  if (terrain.count(Tile::Amoeba) > 0) return true;
  if (grown + eggs_of(terrain) == 0) return false;
  if (arrows_possible(state) || count_of(terrain, {Tile::Bomb, Tile::Fire, Tile::Trap}) > 0) return true;
  // An egg cannot fall on what hatches from it.
  const int loose = eggs_of(terrain) + count_of(terrain, {Tile::Rock, Tile::Diamond, Tile::Balloon});
  return stage.settings.gravity && loose >= (grown > 0 ? 1 : 2);
}

bool is_worth_an_arrow(Tile first) {
  return first == Tile::Floor || first == Tile::Monster || first == Tile::Trap || first == Tile::Balloon ||
         first == Tile::Bomb || has(first, Trait::Enemy);
}

// Fights, drops and spawns all draw on the step count, for as long as there is anything to fight.
bool has_fights_ahead(const Stage& stage, const BoardState& state) {
  return std::any_of(state.creatures.begin(), state.creatures.end(), [&](const Creature& creature) {
    const CreatureKind& kind = stage.catalog()[creature.kind];
    return kind.role == Role::Fighter && (creature.health > 0 || kind.respawn > 0);
  });
}

bool has_fish_left(const Stage& stage, const BoardState& state) {
  return stage.fish && state.catches < kCatchesOnAFloor;
}

}  // namespace

int loot_wanted(const Stage& stage, const BoardState& state) {
  return state.terrain.count(Tile::OpenExit) > 0
             ? 0
             : std::max(0, stage.settings.required_count - state.collected);
}

bool has_enough_loot(const Stage& stage, const BoardState& state) {
  const Terrain& terrain = state.terrain;
  if (can_explode(stage, state, terrain.count(Tile::Butterfly))) return true;
  const bool gravity = stage.settings.gravity;
  const bool balloons_burst = arrows_possible(state) || (gravity && terrain.count(Tile::Spike) > 0);
  const bool magic_works = gravity && terrain.count(Tile::MagicWall) > 0 &&
                           state.magic_timer.value_or(stage.settings.magic_time) > 0;
  return loot_wanted(stage, state) <= terrain.count(Tile::Diamond) + eggs_of(terrain) +
                                          (balloons_burst ? terrain.count(Tile::Balloon) : 0) +
                                          (magic_works ? terrain.count(Tile::Rock) : 0);
}

bool may_blast(const Stage& stage, const BoardState& state) {
  const int creatures =
      count_of(state.terrain, {Tile::Butterfly, Tile::Guardian, Tile::Sidewalker, Tile::Patroller});
  return count_of(state.terrain, {Tile::Bomb, Tile::LitBomb}) > 0 || can_explode(stage, state, creatures);
}

void list_moves(const Stage& stage, const BoardState& state, std::vector<Action>& actions) {
  const Terrain& terrain = state.terrain;
  const Hero& hero = state.leader();
  actions.clear();
  for (const Direction direction : stage.directions()) {
    const Tile ahead = terrain.top(hero.at + terrain.offset(direction));
    const bool is_met = !state.characters.empty() && (ahead == Tile::Monster || ahead == Tile::LockedDoor);
    if (is_met || can_enter(stage, ahead) || (has(ahead, Trait::Pushable) && !is_diagonal(direction)))
      actions.push_back({Verb::Walk, direction});
  }
  actions.push_back({});
  for (const Direction direction : stage.directions()) {
    const Tile ahead = terrain.top(hero.at + terrain.offset(direction));
    if (has(ahead, Trait::Grabbable)) actions.push_back({Verb::Grab, direction});
    if (hero.kit.arrows > 0 && is_worth_an_arrow(ahead)) actions.push_back({Verb::Fire, direction});
    if (hero.kit.teleports > 0 && landing_cell(stage, terrain, hero.at, direction))
      actions.push_back({Verb::Teleport, direction});
  }
  if (has_fish_left(stage, state) && can_fish(stage, state, 0)) actions.push_back({Verb::Fish});
  list_item_actions(stage, state, 0, actions);
}

std::uint64_t position_key(const Stage& stage, const BoardState& state) {
  const Terrain& terrain = state.terrain;
  const Hero& hero = state.leader();
  Digest key;
  key.add(terrain.digest()).add(std::min(state.collected, stage.settings.required_count));
  key.add(hero.kit.health).add(paired(hero.kit.arrows, hero.kit.teleports));
  if (hero.pushing) key.add(*hero.pushing).add(hero.push_delay);
  if (terrain.count(Tile::MagicWall) > 0) key.add(state.magic_timer.value_or(-1));
  if (terrain.count(Tile::Amoeba) > 0) key.add(state.amoeba_fate).add(state.amoeba_idle);
  // Chance depends on the step count, and so does a creature's rest.
  if (terrain.count(Tile::Amoeba) + terrain.count(Tile::Fire) > 0) key.add(state.steps);
  for (const Creature& creature : state.creatures) {
    const int period = stage.catalog()[creature.kind].rest_period;
    if (creature.health > 0) key.add(paired(creature.health, period > 0 ? state.steps % period : 0));
  }
  // So does a bite.
  if (has_fish_left(stage, state)) key.add(state.catches).add(state.steps);
  add_encounter_to_digest(key, state);
  if (!state.characters.empty() && has_fights_ahead(stage, state)) key.add(state.steps);
  return key.value();
}

std::vector<Direction> directions_in_order(const Stage& stage, int variant) {
  std::vector<Direction> directions(stage.directions().begin(), stage.directions().end());
  if (variant != 0) Roll(Seed{}, Purpose::Bot, variant, 0).shuffle(directions);
  return directions;
}

}  // namespace grotto::prover

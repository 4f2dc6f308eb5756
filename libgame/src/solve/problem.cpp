#include "solve/problem.hpp"

#include <algorithm>

#include "sim/dealings.hpp"

namespace grotto {
namespace {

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

std::size_t moves_to_win(const Problem& problem, std::span<const Action> moves) {
  BoardState state = problem.start;
  Workspace work;
  std::size_t played = 0;
  while (played < moves.size() && state.outcome == Outcome::Playing)
    step(problem.stage, state, moves[played++], work);
  return problem.is_solved(state) ? played : 0;
}

int loot_needed(const Stage& stage, const BoardState& state) {
  return state.terrain.count(Tile::OpenExit) > 0
             ? 0
             : std::max(0, stage.settings.required_count - state.collected);
}

void list_actions(const Stage& stage, const BoardState& state, std::vector<Action>& actions) {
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
  list_dealings(stage, state, 0, actions);
}

std::uint64_t search_key(const Stage& stage, const BoardState& state) {
  const Terrain& terrain = state.terrain;
  const Hero& hero = state.leader();
  Digest key;
  key.add(terrain.digest()).add(std::min(state.collected, stage.settings.required_count));
  key.add(hero.kit.health).add(slot(hero.kit.arrows) << 32U | slot(hero.kit.teleports));
  if (hero.pushing) key.add(*hero.pushing).add(hero.push_delay);
  if (terrain.count(Tile::MagicWall) > 0) key.add(state.magic_timer.value_or(-1));
  if (terrain.count(Tile::Amoeba) > 0) key.add(state.amoeba_fate).add(state.amoeba_idle);
  // Chance depends on the step count, and so does a creature's rest.
  if (terrain.count(Tile::Amoeba) + terrain.count(Tile::Fire) > 0) key.add(state.steps);
  for (const Creature& creature : state.creatures) {
    const int period = stage.catalog()[creature.kind].rest_period;
    if (creature.health > 0)
      key.add(slot(creature.health) << 32U | slot(period > 0 ? state.steps % period : 0));
  }
  // So does a bite.
  if (has_fish_left(stage, state)) key.add(state.catches).add(state.steps);
  add_encounter_to_digest(key, state);
  if (!state.characters.empty() && has_fights_ahead(stage, state)) key.add(state.steps);
  return key.value();
}

}  // namespace grotto

#include "solve/problem.hpp"

#include <algorithm>

#include "sim/bans.hpp"
#include "sim/items/item_actions.hpp"
#include "solve/slow_steps.hpp"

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

// Timers and the step count also matter for a piece that is not on the board yet, if a rule may create it.
void add_what_rules_may_bring(Digest& key, const Stage& stage, const BoardState& state) {
  key.add(state.exits_are_open);
  const RuleEffects& rules = stage.effects();
  if (!rules.creates_built_ins) return;
  if (rules.created.contains(Tile::MagicWall)) key.add(state.magic_timer.value_or(-1));
  if (rules.created.contains(Tile::Amoeba)) key.add(state.amoeba_idle);
  if (rules.created.contains(Tile::Amoeba) || rules.created.contains(Tile::Fire) ||
      (rules.creates_creatures && !state.characters.empty()))
    key.add(state.steps);
  if (rules.creates_creatures) key.add(state.steps % stage.catalog()[CreatureKindId::Monster].rest_period);
}

bool has_fish_left(const Stage& stage, const BoardState& state) {
  return stage.fish && state.catches < kCatchesOnAFloor;
}

std::uint64_t key_with(const Stage& stage, const BoardState& state, std::uint64_t cells, Skill skill) {
  const Terrain& terrain = state.terrain;
  Digest key;
  key.add(cells).add(std::min(state.collected, stage.settings.required_count));
  for (const Hero& hero : state.heroes()) {
    key.add(hero.kit.health).add(paired(hero.kit.arrows, hero.kit.teleports));
    if (hero.pushing) key.add(*hero.pushing).add(hero.push_delay);
    if (hero.presence != Presence::Here) key.add(hero.presence);
  }
  if (terrain.count(Tile::MagicWall) > 0) key.add(state.magic_timer.value_or(-1));
  if (terrain.count(Tile::Amoeba) > 0) key.add(state.amoeba_fate).add(state.amoeba_idle);
  // Chance depends on the step count, and so does a creature's rest.
  if (terrain.count(Tile::Amoeba) + terrain.count(Tile::Fire) > 0) key.add(state.steps);
  for (const Creature& creature : state.creatures) {
    const int period = stage.catalog()[creature.kind].rest_period;
    if (creature.health > 0) key.add(paired(creature.health, period > 0 ? state.steps % period : 0));
  }
  // Whether a fish bites depends on the step count too.
  if (has_fish_left(stage, state)) key.add(state.catches).add(state.steps);
  if (skill == Skill::Full && stage.program) add_what_rules_may_bring(key, stage, state);
  add_encounter_to_digest(key, state);
  if (!state.characters.empty() && has_fights_ahead(stage, state)) key.add(state.steps);
  return key.value();
}

}  // namespace

std::size_t moves_to_win(const Problem& problem, std::span<const Action> moves, SearchBudget& budget) {
  BoardState state = problem.start;
  Workspace work;
  std::size_t played = 0;
  while (played < moves.size() && leader_plays(state)) {
    if (must_stop(state, work, budget)) return 0;
    step(problem.stage, state, moves[played++], work);
  }
  return problem.is_solved(state) ? played : 0;
}

std::size_t moves_to_win(const Problem& problem, std::span<const Action> moves) {
  SearchBudget unlimited(SearchBudget::kUnlimited);
  return moves_to_win(problem, moves, unlimited);
}

std::optional<BoardState> state_after(const Problem& problem, std::span<const Action> moves,
                                      SearchBudget& budget) {
  BoardState state = problem.start;
  Workspace work;
  for (const Action action : moves) {
    if (must_stop(state, work, budget)) return std::nullopt;
    step(problem.stage, state, action, work);
  }
  return state;
}

BoardState state_after(const Problem& problem, std::span<const Action> moves) {
  SearchBudget unlimited(SearchBudget::kUnlimited);
  return state_after(problem, moves, unlimited).value();
}

int loot_needed(const Stage& stage, const BoardState& state, Skill skill) {
  const bool is_won_by_rules_alone = skill == Skill::Full && stage.program && stage.exit_sites.empty();
  return is_won_by_rules_alone || state.terrain.count(Tile::OpenExit) > 0
             ? 0
             : std::max(0, stage.settings.required_count - state.collected);
}

void list_actions(const Stage& stage, const BoardState& state, std::vector<Action>& actions, Skill skill) {
  const Terrain& terrain = state.terrain;
  const Hero& hero = state.leader();
  actions.clear();
  for (const Direction direction : stage.directions()) {
    const Tile ahead = terrain.top(hero.at + terrain.offset(direction));
    const bool is_met = !state.characters.empty() && (ahead == Tile::Monster || ahead == Tile::LockedDoor);
    // Rules may answer any walk, even into a wall.
    if ((skill == Skill::Full && stage.program) || is_met || can_enter(stage, ahead) ||
        (has(ahead, Trait::Pushable) && !is_diagonal(direction)))
      actions.push_back({Verb::Walk, direction});
  }
  actions.push_back({});
  for (const Direction direction : stage.directions()) {
    const Tile ahead = terrain.top(hero.at + terrain.offset(direction));
    if (has(ahead, Trait::Grabbable) && (skill == Skill::Basic || stage.settings.grab))
      actions.push_back({Verb::Grab, direction});
    // Where waiting is banned, a wasted arrow is a way to let time pass.
    if (hero.kit.arrows > 0 &&
        (is_worth_an_arrow(ahead) || (skill == Skill::Full && is_banned(stage, Deed::Wait))))
      actions.push_back({Verb::Fire, direction});
    if (hero.kit.teleports > 0 && landing_cell(stage, terrain, hero.at, direction))
      actions.push_back({Verb::Teleport, direction});
  }
  if (has_fish_left(stage, state) && can_fish(stage, state, state.viewed_hero))
    actions.push_back({Verb::Fish});
  list_item_actions(stage, state, state.viewed_hero, actions);
}

std::uint64_t search_key(const Stage& stage, const BoardState& state, Skill skill) {
  return key_with(stage, state, state.terrain.digest(), skill);
}

std::vector<Direction> directions_in_order(const Stage& stage, int variant) {
  std::vector<Direction> directions(stage.directions().begin(), stage.directions().end());
  if (variant != 0) Roll(Seed{}, Purpose::Bot, variant, 0).shuffle(directions);
  return directions;
}

std::uint64_t key_without_place(const Stage& stage, const BoardState& state) {
  return key_with(stage, state, state.terrain.digest_without_actor(state.leader().at), Skill::Full);
}

}  // namespace grotto

#include <bitset>
#include "sim/step_parts.hpp"

namespace grotto {
namespace {

void take(Step& step, Hero& hero, Tile tile) {
  switch (tile) {
    case Tile::Dirt: step.state.score += step.settings.dirt_points; return;
    case Tile::Egg: step.state.score += step.settings.egg_points; break;
    case Tile::Diamond:
      step.state.score += step.settings.diamond_points;
      ++step.state.diamonds;
      break;
    case Tile::Quiver: hero.kit.arrows += kArrowsInQuiver; break;
    case Tile::Charge: ++hero.kit.teleports; break;
    default: return;
  }
  step.report_at(hero.at, {EventKind::PickedUp, tile});
  if (has(tile, Trait::Loot) && ++step.state.collected == step.settings.required_count &&
      step.stage.conditions().empty())
    open_exits(step);
}

void move_hero(Step& step, std::size_t number, CellIndex to) {
  const CellIndex from = step.state.hero_slots[number].at;
  step.terrain.put(from, {step.terrain[from].ground});
  set_hero_down(step, number, to);
}

void walk(Step& step, std::size_t number, Direction direction) {
  Hero& hero = step.state.hero_slots[number];
  const CellIndex to = hero.at + step.terrain.offset(direction);
  const Cell ahead = step.terrain[to];
  if (step.terrain.blocks(to, Mover::Hero)) return;
  if (can_enter(step.stage, ahead.top) ||
      (has(ahead.top, Trait::Pushable) && try_push(step, hero, direction))) {
    move_hero(step, number, to);
  } else if (ahead.top == Tile::Monster) {
    hero_meets_creature(step, number, ahead.actor_number());
  } else if (ahead.top == Tile::LockedDoor) {
    try_lock(step, number, {Verb::Walk, direction});
  } else if (ahead.top == Tile::Fire) {
    queue_blast(step, to, {HarmKind::Burn, Tile::Fire});
  } else if (ahead.top == Tile::ClosedExit) {
    step.report({.kind = EventKind::ExitStillClosed,
                 .amount = step.state.collected >= step.settings.required_count ? 1 : 0});
  }
}

void teleport(Step& step, std::size_t number, Direction direction) {
  Hero& hero = step.state.hero_slots[number];
  if (hero.kit.teleports == 0) return step.report(EventKind::OutOfTeleports);
  const std::optional<CellIndex> landing = landing_cell(step.stage, step.terrain, hero.at, direction);
  if (!landing) return step.report(EventKind::NowhereToLand);
  --hero.kit.teleports;
  move_hero(step, number, *landing);
}

void fire(Step& step, std::size_t number, Direction direction) {
  Hero& hero = step.state.hero_slots[number];
  if (hero.kit.arrows == 0) return step.report(EventKind::OutOfArrows);
  --hero.kit.arrows;
  arrow_enters(step, hero.at + step.terrain.offset(direction),
               {hero.at, direction, static_cast<std::uint8_t>(number)});
}

void grab(Step& step, Hero& hero, Direction direction) {
  const CellIndex at = hero.at + step.terrain.offset(direction);
  const Tile found = step.terrain.top(at);
  if (!has(found, Trait::Grabbable) || !step.settings.grab) return;
  step.terrain.put(at, {});
  take(step, hero, found);
}

void hero_acts(Step& step, std::size_t number, Action action) {
  if (is_diagonal(action.direction) && !step.settings.diagonals) return;
  Hero& hero = step.state.hero_slots[number];
  switch (action.verb) {
    case Verb::Wait: return;
    case Verb::Walk: return walk(step, number, action.direction);
    case Verb::Fire: return fire(step, number, action.direction);
    case Verb::Teleport: return teleport(step, number, action.direction);
    case Verb::Grab: return grab(step, hero, action.direction);
    case Verb::Join:
    case Verb::Leave:
    case Verb::Portal:
    case Verb::Pet: return;
    case Verb::Fish: return hero_fishes(step, number);
    default: return hero_uses_item(step, number, action);
  }
}

// Heroes act in order of number, except that one who is about to leave a cell goes before one who walks into
// it. NOLINTNEXTLINE(misc-no-recursion): at most once for each hero
void act_in_file(Step& step, std::span<const Action> actions, std::size_t number,
                 std::bitset<kMaxHeroes>& begun) {
  const Hero& hero = step.state.hero_slots[number];
  if (number >= actions.size() || begun[number] || hero.presence != Presence::Here) return;
  begun.set(number);
  const Action action = actions[number];
  const Cell ahead = step.terrain[hero.at + step.terrain.offset(action.direction)];
  if (step.stage.setup.engine.heroes_walk_in_file && action.verb == Verb::Walk && ahead.top == Tile::Hero &&
      ahead.actor_number() < actions.size()) {
    const Verb theirs = actions[ahead.actor_number()].verb;
    if (theirs == Verb::Walk || theirs == Verb::Teleport)
      act_in_file(step, actions, ahead.actor_number(), begun);
  }
  step.concerning(number, [&] { hero_acts(step, number, action); });
}

}  // namespace

// An exit comes back even where a blast took it, but never over a hero.
void open_exits(Step& step) {
  for (const Point site : step.stage.exit_sites) {
    const CellIndex at = step.terrain.index_of(site);
    const Cell cell = step.terrain[at];
    if (cell.top == Tile::Hero) continue;
    const bool stays = cell.top == Tile::Monster || cell.top == Tile::LockedDoor;
    step.terrain.put(at, stays ? Cell{cell.top, Tile::OpenExit, cell.bits} : Cell{Tile::OpenExit});
    if (!step.state.piles.empty()) step.work.catalog.swept.push_back(at);
  }
  remove_swept_piles(step);
  if (!step.stage.exit_sites.empty()) step.report(EventKind::ExitsOpened);
}

bool can_enter(const Stage& stage, Tile tile) {
  return has(tile, Trait::Walkable) && (tile != Tile::Entry || stage.way_back == WayBack::Open);
}

std::optional<CellIndex> landing_cell(const Stage& stage, const Terrain& terrain, CellIndex from,
                                      Direction direction) {
  const Point origin = terrain.point_of(from);
  for (int distance = stage.settings.teleport_range; distance > 0; --distance) {
    const Point p = origin + delta(direction) * distance;
    const CellIndex at = terrain.index_of(p);
    if (terrain.size().contains(p) && can_enter(stage, terrain.top(at)) && !terrain.blocks(at, Mover::Hero))
      return at;
  }
  return std::nullopt;
}

void settle_hero(Step& step, std::size_t number, CellIndex at) {
  Hero& hero = step.state.hero_slots[number];
  const Tile found = step.terrain.top(at);
  const bool stays = found == Tile::Gate || found == Tile::OpenExit || found == Tile::Entry;
  hero.at = at;
  step.terrain.put(at, Cell::actor(Tile::Hero, number, stays ? found : Tile::Floor));
  if (found == Tile::Trap) damage(step, at, kTrapDamage, {HarmKind::Trap, Tile::Trap});
  if (found == Tile::Item) take_pile(step, number, at);
  take(step, hero, found);
}

void force_hero_down(Step& step, std::size_t number, CellIndex at) {
  if (!can_enter(step.stage, step.terrain.top(at))) step.terrain.put(at, {});
  set_hero_down(step, number, at);
}

void set_hero_down(Step& step, std::size_t number, CellIndex at) {
  Hero& hero = step.state.hero_slots[number];
  const Tile found = step.terrain.top(at);
  // A rule may move one who has fallen in this step.
  if (hero.presence != Presence::Here) {
    hero.at = at;
    remove_pile(step, at);
    return step.terrain.put(at, Cell::actor(Tile::Hero, number, Tile::Floor));
  }
  settle_hero(step, number, at);
  if (found == Tile::OpenExit) hero.presence = Presence::Exited;
  if (found == Tile::Entry) hero.presence = Presence::Retreated;
}

void heroes_act(Step& step, std::span<const Action> actions) {
  if (step.state.hero_count == 1 && !actions.empty() && step.state.hero_slots[0].presence == Presence::Here)
    return hero_acts(step, 0, actions[0]);
  std::bitset<kMaxHeroes> begun;
  for (std::size_t number = 0; number < step.state.hero_count; ++number)
    act_in_file(step, actions, number, begun);
}

}  // namespace grotto

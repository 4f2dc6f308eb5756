#include "sim/step.hpp"

#include "sim/rules.hpp"

namespace grotto {
namespace {

// A party has left once no hero is still on the board, and has lost if none of them got out.
Outcome outcome_of(const BoardState& state) {
  Outcome outcome = Outcome::Lost;
  for (const Hero& hero : state.heroes()) {
    if (hero.presence == Presence::Here) return Outcome::Playing;
    if (hero.presence == Presence::Exited) outcome = Outcome::Exited;
    if (hero.presence == Presence::Retreated && outcome == Outcome::Lost) outcome = Outcome::Retreated;
  }
  return outcome;
}

// While others play on, a hero who is out or down must not block the way.
void clear_absent_heroes(Step& step) {
  for (std::size_t number = 0; number < step.state.hero_count; ++number) {
    const Hero& hero = step.state.hero_slots[number];
    const Cell cell = step.terrain[hero.at];
    if (hero.presence != Presence::Here && cell.top == Tile::Hero && cell.actor_number() == number) {
      step.terrain.put(hero.at, {cell.ground});
    }
  }
}

// One body for the step and for the full scan, and inlined into the former.
[[gnu::always_inline]] inline void turn_of(Step& step, CellIndex at) {
  const Cell cell = step.terrain[at];
  if (!has(cell.top, Trait::Restless | Trait::Loose)) return;
  if (cell.is(Mark::Waiting)) return step.terrain.restate(at, cell.without(Mark::Waiting));
  switch (cell.top) {
    case Tile::Rock:
    case Tile::Diamond:
    case Tile::Balloon: return loose_piece_turn(step, at);
    case Tile::Egg: return egg_turn(step, at);
    case Tile::Bomb: return bomb_turn(step, at);
    case Tile::LitBomb: return queue_blast(step, at, {HarmKind::Blast, Tile::Bomb});
    case Tile::Amoeba: return amoeba_turn(step, at);
    case Tile::Fire: return fire_turn(step, at);
    case Tile::Blast: return step.terrain.put(at, {Tile::FadingBlast});
    case Tile::FadingBlast: return step.terrain.put(at, {Tile::Floor});
    case Tile::EggBlast: return step.terrain.put(at, {Tile::FadingEggBlast});
    case Tile::FadingEggBlast: return step.terrain.put(at, {Tile::Egg});
    case Tile::Arrow: return step.work.flights.push_back({at, cell.facing(), cell.archer()});
    default: return enemy_turn(step, at);
  }
}

void scan_awake_cells(Step& step) {
  const SparseBits& awake = step.terrain.awake();
  // A turn may wake cells further on, which must act in this same scan: so no snapshot of the set.
  for (std::uint32_t at = awake.next(0); at != SparseBits::kEnd; at = awake.next(at + 1)) {
    step.terrain.let_sleep(static_cast<CellIndex>(at));
    turn_of(step, static_cast<CellIndex>(at));
  }
}

}  // namespace

Workspace::Workspace() {
  constexpr std::size_t kBusyStep = 64;
  events.reserve(kBusyStep);
  blasts.reserve(kBusyStep);
  flights.reserve(kBusyStep);
  wounds.reserve(kBusyStep);
}

bool open_step(Step& step, std::span<const Action> actions) {
  BoardState& state = step.state;
  step.work.events.clear();
  step.work.blasts.clear();
  step.work.flights.clear();
  step.work.wounds.clear();
  if (state.outcome != Outcome::Playing) return false;

  ++state.steps;
  if (actions.size() > 1 || state.hero_count > 1) muster(step, actions);
  const bool out_of_time = step.stage.is_timed() && state.steps > step.stage.last_step;
  for (std::size_t number = 0; number < state.hero_count; ++number) {
    if (state.hero_slots[number].presence != Presence::Here) continue;
    if (out_of_time) {
      queue_blast(step, state.hero_slots[number].at, {HarmKind::Time});
    } else if (number < actions.size()) {
      step.concerning(number, [&] { hero_acts(step, number, actions[number]); });
    }
  }
  const Outcome outcome = outcome_of(state);
  if (outcome == Outcome::Exited || outcome == Outcome::Retreated) state.outcome = outcome;
  // A hero who is already out must not be hurt by the rest of the step.
  if (outcome == Outcome::Playing && state.hero_count > 1) clear_absent_heroes(step);
  return state.outcome == Outcome::Playing;
}

void take_turn(Step& step, CellIndex at) { turn_of(step, at); }

void close_step(Step& step) {
  BoardState& state = step.state;
  if (state.amoeba_fate == AmoebaFate::Growing) decide_amoeba_fate(step);
  if (!step.work.flights.empty()) fly_arrows(step);
  const bool is_plain = state.characters.empty();
  if (!state.creatures.empty()) is_plain ? creatures_act(step) : catalog_creatures_act(step);
  if (!step.work.blasts.empty()) set_off_blasts(step);
  if (!is_plain) {
    settle_wounds(step);
    run_spawners(step);
    wear_off_effects(step);
  }
  if (state.magic_timer > 0) --*state.magic_timer;
  state.outcome = outcome_of(state);
  if (state.outcome == Outcome::Playing && state.hero_count > 1) clear_absent_heroes(step);
}

void step(const Stage& stage, BoardState& state, std::span<const Action> actions, Workspace& work) {
  Step current{stage, state, work};
  if (!open_step(current, actions)) return;
  scan_awake_cells(current);
  close_step(current);
}

}  // namespace grotto

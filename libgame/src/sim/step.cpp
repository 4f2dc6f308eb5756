#include "sim/step.hpp"

#include "sim/bans.hpp"
#include "sim/step_parts.hpp"

namespace grotto {
namespace {

// A party has left once no hero is still on the board, and has lost if none of them got out.
Outcome outcome_of(const BoardState& state) {
  if (state.hero_slots[0].presence == Presence::Here && state.hero_count > 0) return Outcome::Playing;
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

// A cell's turn. The step inlines it, and the tests' full scan calls it through take_turn.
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
    default: return is_own(cell.top) ? loose_piece_turn(step, at) : enemy_turn(step, at);
  }
}

void scan_awake_cells(Step& step) {
  const SparseBits& awake = step.terrain.awake();
  // A turn may wake cells further on, which must act in this same scan, so the live set is walked.
  for (std::uint32_t at = awake.next(0); at != SparseBits::kEnd; at = awake.next(at + 1)) {
    step.terrain.let_sleep(static_cast<CellIndex>(at));
    turn_of(step, static_cast<CellIndex>(at));
  }
}

[[gnu::always_inline]] inline bool begin_step(Step& step, std::span<const Action> actions) {
  step.work.events.clear();
  step.work.blasts.clear();
  step.work.flights.clear();
  step.work.wounds.clear();
  step.work.catalog.spent = 0;
  // Another board may have used the workspace last.
  if (step.work.rules.spent != 0) step.work.rules.forget_step();
  if (step.state.outcome != Outcome::Playing) return false;
  ++step.state.steps;
  if (actions.size() > 1 || step.state.hero_count > 1) update_party(step, actions);
  return true;
}

bool is_out_of_time(const Step& step) {
  return step.stage.is_timed() && step.state.steps > step.stage.last_step;
}

// False if the heroes have left the board.
[[gnu::always_inline]] inline bool take_heroes_turn(Step& step, std::span<const Action> actions) {
  if (is_out_of_time(step)) {
    for (const Hero& hero : step.state.heroes()) {
      if (hero.presence == Presence::Here) queue_blast(step, hero.at, {HarmKind::Time});
    }
  } else {
    heroes_act(step, actions);
  }
  return !end_heroes_turn(step);
}

[[gnu::always_inline]] inline void follow_scan(Step& step) {
  BoardState& state = step.state;
  if (state.amoeba_fate == AmoebaFate::Growing) decide_amoeba_fate(step);
  if (!step.work.flights.empty()) fly_arrows(step);
  if (!state.creatures.empty()) creatures_act(step);
  if (!step.work.blasts.empty()) set_off_blasts(step);
  if (!state.characters.empty()) {
    settle_wounds(step);
    run_spawners(step);
    wear_off_effects(step);
  }
  if (state.magic_timer > 0) --*state.magic_timer;
}

}  // namespace

Workspace::Workspace() {
  constexpr std::size_t kBusyStep = 64;
  events.reserve(kBusyStep);
  blasts.reserve(kBusyStep);
  flights.reserve(kBusyStep);
  wounds.reserve(kBusyStep);
}

bool have_heroes_left(const Step& step) {
  const Outcome outcome = outcome_of(step.state);
  return outcome == Outcome::Exited || outcome == Outcome::Retreated;
}

bool end_heroes_turn(Step& step) {
  const Outcome outcome = outcome_of(step.state);
  if (outcome == Outcome::Exited || outcome == Outcome::Retreated) step.state.outcome = outcome;
  // A hero who is already out must not be hurt by the rest of the step.
  if (outcome == Outcome::Playing && step.state.hero_count > 1) clear_absent_heroes(step);
  return step.state.outcome != Outcome::Playing;
}

bool open_step(Step& step, std::span<const Action> actions) {
  return begin_step(step, actions) && take_heroes_turn(step, actions);
}

void take_turn(Step& step, CellIndex at) { turn_of(step, at); }

void close_step(Step& step) {
  follow_scan(step);
  judge_deaths(step);
}

void take_other_turns(Step& step) {
  if (!step.terrain.awake().empty()) scan_awake_cells(step);
  follow_scan(step);
  step.work.blasts.clear();
  step.work.wounds.clear();
}

void clear_the_way(Step& step) {
  if (step.state.hero_count > 1 && outcome_of(step.state) == Outcome::Playing) clear_absent_heroes(step);
}

void settle_harm(Step& step) {
  if (!step.work.blasts.empty()) set_off_blasts(step);
  if (!step.state.characters.empty()) settle_wounds(step);
  step.work.blasts.clear();
  step.work.wounds.clear();
}

void judge_deaths(Step& step) {
  step.state.outcome = outcome_of(step.state);
  if (step.state.outcome == Outcome::Playing && step.state.hero_count > 1) clear_absent_heroes(step);
}

void step(const Stage& stage, BoardState& state, std::span<const Action> actions, Workspace& work) {
  stage.bans ? step_under_bans(stage, state, actions, work) : step_freely(stage, state, actions, work);
}

void step_freely(const Stage& stage, BoardState& state, std::span<const Action> actions, Workspace& work) {
  Step current{stage, state, work};
  if (!begin_step(current, actions)) return;
  // Once time is up no rule may cancel the end.
  if (stage.program && !is_out_of_time(current)) return step_by_rules(current, actions);
  if (!take_heroes_turn(current, actions)) return;
  scan_awake_cells(current);
  close_step(current);
}

}  // namespace grotto

#include "solve/bots/dodger.hpp"

#include <algorithm>

#include "solve/bots/combat_estimates.hpp"

namespace grotto {
namespace {

// It goes in on one step in this many, in case the foe that it awaits cannot come.
constexpr int kPatientSteps = 7;
// After this many it takes a blow to get through, as it must in a corridor that a foe covers.
constexpr int kMostIdleDodges = 12;

int steps_to_hero(const BoardState& state, const Creature& creature) {
  return steps_between(state.terrain.point_of(state.leader().at), state.terrain.point_of(creature.at));
}

}  // namespace

// One that strikes all round it would mark each approach, and never be reached.
bool Dodger::is_better_awaited(const BoardState& state, const Creature& foe) const {
  const CreatureKind& kind = stage_.catalog()[foe.kind];
  return foe.health > 0 && foe.target && foe.aim == 0 && foe.stunned_for == 0 &&
         kind.movement == Movement::Chase && kind.reach == 1 &&
         (kind.signal == Signal::Ring || kind.signal == Signal::Sweep) && steps_to_hero(state, foe) == 2;
}

Dodger::Merit Dodger::merit_of(const BoardState& state, Action action, Action intended) {
  trial_ = state;
  step(stage_, trial_, action, work_);
  if (trial_.outcome == Outcome::Retreated) return {};
  const bool is_beside_a_foe =
      std::any_of(trial_.creatures.begin(), trial_.creatures.end(), [&](const Creature& foe) {
        return is_hostile(stage_.catalog()[foe.kind], foe) && steps_to_hero(trial_, foe) == 1;
      });
  const auto way_of = [](Action one) { return one.verb == Verb::Walk ? delta(one.direction) : Point{}; };
  return {std::min(state.leader().kit.health, trial_.leader().kit.health), is_beside_a_foe,
          -squared_distance(way_of(action), way_of(intended))};
}

Action Dodger::amend(const BoardState& state, Action intended) {
  if (intended.verb == Verb::Use) return intended;
  const bool walks = intended.verb == Verb::Walk;
  const bool strikes = walks && state.terrain.top(state.leader().at +
                                                  state.terrain.offset(intended.direction)) == Tile::Monster;
  const bool has_patience = dodges_since_a_strike_ < kMostIdleDodges;
  if (walks && !strikes && has_patience && state.steps % kPatientSteps != 0 &&
      std::any_of(state.creatures.begin(), state.creatures.end(),
                  [&](const Creature& foe) { return is_better_awaited(state, foe); }))
    intended = {};

  const int health = state.leader().kit.health;
  Merit best{merit_of(state, intended, intended).health, true, 0};
  if (best.health == health || (!has_patience && best.health > health / 2)) {
    if (strikes) dodges_since_a_strike_ = 0;
    return intended;
  }
  ++dodges_since_a_strike_;
  Action chosen = intended;
  const auto consider = [&](Action action) {
    if (const Merit merit = merit_of(state, action, intended); merit.rank() > best.rank()) {
      best = merit;
      chosen = action;
    }
  };
  for (const Direction direction : stage_.directions()) consider({Verb::Walk, direction});
  consider({});
  return chosen;
}

}  // namespace grotto

#include <algorithm>

#include "sim/step_parts.hpp"

namespace grotto {

void amoeba_turn(Step& step, CellIndex at) {
  Terrain& terrain = step.terrain;
  BoardState& state = step.state;
  ++step.amoebas_seen;
  if (state.amoeba_fate == AmoebaFate::Diamonds) return terrain.put(at, {Tile::Diamond});
  if (state.amoeba_fate == AmoebaFate::Eggs)
    return terrain.put(at, Cell{Tile::Egg}.aged(step.roll(Purpose::Amoeba, at).below(4)));

  terrain.stay_awake(at);
  const auto has_room = [&](Direction direction) {
    const CellIndex to = at + terrain.offset(direction);
    return (terrain.empty(to) || terrain.top(to) == Tile::Dirt) && !terrain.blocks(to, Mover::Piece);
  };
  if (std::none_of(kStraightDirections.begin(), kStraightDirections.end(), has_room)) return;
  step.amoeba_has_room = true;

  Roll roll = step.roll(Purpose::Amoeba, at);
  Direction direction = roll.pick(kStraightDirections);
  for (int tries = 0; tries < 4; ++tries, direction = turned(direction, Turn::Right)) {
    if (!has_room(direction)) continue;
    if (state.amoeba_idle > step.settings.amoeba_min_ticks_to_grow ||
        roll.one_in(step.settings.amoeba_growth_rate)) {
      state.amoeba_idle = 0;
      return step.put_spent(at, at + terrain.offset(direction), {Tile::Amoeba});
    }
  }
}

void decide_amoeba_fate(Step& step) {
  BoardState& state = step.state;
  if (step.amoeba_has_room && step.amoebas_seen < step.settings.max_amoebas) {
    ++state.amoeba_idle;
    return;
  }
  state.amoeba_fate = step.amoeba_has_room ? AmoebaFate::Eggs : AmoebaFate::Diamonds;
  if (step.amoebas_seen > 0)
    step.report(EventKind::AmoebaTurned, step.amoeba_has_room ? Tile::Egg : Tile::Diamond);
}

// On a board with no amoeba, its fate is sealed in the first step. That must not doom one that comes later.
void expect_new_amoeba(Step& step) {
  if (step.terrain.count(Tile::Amoeba) == 0) step.state.amoeba_fate = AmoebaFate::Growing;
}

void fire_turn(Step& step, CellIndex at) {
  Terrain& terrain = step.terrain;
  Cell fire = terrain[at];
  fire = fire.aged(std::min(fire.age() + 1, step.settings.max_fire_age));
  if (fire.age() == step.settings.max_fire_age && fire.has_tried_all()) return terrain.put(at, {});

  Roll roll = step.roll(Purpose::Fire, at);
  const Direction direction = roll.pick(kStraightDirections);
  if (roll.one_in(step.settings.fire_spread_rate)) {
    fire = fire.having_tried(direction);
    // New fire does not wait for the next scan.
    const CellIndex beside = at + terrain.offset(direction);
    if (terrain.top(beside) == Tile::Dirt) terrain.put(beside, {Tile::Fire});
  }
  terrain.restate(at, fire);
}

}  // namespace grotto

#pragma once

// The families of rules, as they call each other. Outside sim/, only the tests' plain full scan needs this.

#include "sim/step.hpp"

namespace grotto {

inline constexpr int kArrowDamage = 50;
inline constexpr int kTrapDamage = 100;
// To creatures. A hero never survives a crush or a blast.
inline constexpr int kCrushDamage = 100;
inline constexpr int kArrowsInQuiver = 5;
inline constexpr int kHatchingAge = 61;

// One step in progress.
struct Step {
  const Stage& stage;
  BoardState& state;
  Workspace& work;
  const Settings& settings = stage.settings;
  Terrain& terrain = state.terrain;

  int amoebas_seen = 0;
  bool amoeba_has_room = false;

  void report(EventKind kind, Tile subject = Tile::Floor, Harm harm = {}) {
    work.events.push_back({kind, subject, harm});
  }
  Roll roll(Purpose purpose, CellIndex at) const { return {settings.seed, purpose, state.steps, at}; }

  // Places a piece that the one at `cursor` moved or made, so that it gets no further turn in this scan.
  void put_spent(CellIndex cursor, CellIndex at, Cell piece) {
    terrain.put(at, at > cursor ? piece.with(Mark::Waiting) : piece);
  }
};

// step.cpp: a step is `open_step`, then if that says so `take_turn` for each cell in reading order and
// `close_step`.
bool open_step(Step& step, std::span<const Action> actions);
void take_turn(Step& step, CellIndex at);
void close_step(Step& step);

// heroes.cpp
void hero_acts(Step& step, std::size_t number, Action action);
// Stands a hero on a cell, with the consequences of what was there.
void settle_hero(Step& step, std::size_t number, CellIndex at);

// pushing.cpp: one attempt. True if the row gave way and left its first cell empty.
bool try_push(Step& step, Hero& hero, Direction direction);

// falling.cpp
void loose_piece_turn(Step& step, CellIndex at);
void bomb_turn(Step& step, CellIndex at);
void egg_turn(Step& step, CellIndex at);
// True only if the cell's turn would surely do nothing.
bool lies_still(const Terrain& terrain, CellIndex at);

// enemies.cpp
void enemy_turn(Step& step, CellIndex at);

// growth.cpp
void amoeba_turn(Step& step, CellIndex at);
void decide_amoeba_fate(Step& step);
void fire_turn(Step& step, CellIndex at);

// arrows.cpp
void arrow_enters(Step& step, CellIndex at, Direction direction);
void fly_arrows(Step& step);

// creatures.cpp
void creatures_act(Step& step);

// harm.cpp: `damage` hurts the hero or creature on a cell.
void damage(Step& step, CellIndex at, int amount, Harm harm);
void kill_hero(Step& step, CellIndex at, Harm harm);
void queue_blast(Step& step, CellIndex centre, Harm harm);
void set_off_blasts(Step& step);

}  // namespace grotto

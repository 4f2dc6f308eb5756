#pragma once

#include "sim/stage.hpp"

namespace grotto {

// The `sight` and `rotation` settings: which cells a player sees, and which way up. No rule reads them.

inline bool is_in_sight(const Stage& stage, const BoardState& state, Point at) {
  const int range = stage.settings.sight;
  return range == 0 || steps_between(state.terrain.point_of(state.leader().at), at) <= range;
}

// A direction of the board as the screen shows it, and the reverse.
inline Direction on_screen(const Settings& settings, Direction direction) {
  return turned(direction, static_cast<Turn>(settings.rotation));
}

inline Direction on_board(const Settings& settings, Direction direction) {
  return turned(direction, static_cast<Turn>((4 - settings.rotation) % 4));
}

}  // namespace grotto

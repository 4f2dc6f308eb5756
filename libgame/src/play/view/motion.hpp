#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "run/run.hpp"

namespace grotto {

// What a front end that animates shows between two states of a board. Places are the board's.

// For each cell whose piece has come from a neighbouring one: that one.
std::map<Point, Point> motions_between(const BoardState& before, const BoardState& after);

enum class CueKind : std::uint8_t {
  Walk,
  Dig,
  Land,
  Shoot,
  Teleport,
  Collect,
  Gain,
  Open,
  Refuse,
  Strike,
  Kill,
  Hurt,
  Heal,
  Blast,
  Appear,
  Triumph,
  Arrive,
  Win,
  Die
};
std::string_view name_of(CueKind kind);

// Something to be seen or heard.
struct Cue {
  CueKind kind{};
  Point at;
  // Of damage or healing.
  int amount = 0;

  friend bool operator==(const Cue&, const Cue&) = default;
};

// For the run's last step, which began in `before`.
std::vector<Cue> cues_of_step(const Run& run, const BoardState& before);

}  // namespace grotto

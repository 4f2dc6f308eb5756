#pragma once

#include <cstdint>

#include "sim/cell.hpp"

namespace grotto {

enum class HarmKind : std::uint8_t { None, Trap, Attack, Arrow, Crush, Blast, Burn, Time };

// Why something was hurt: how, and by what.
struct Harm {
  HarmKind kind = HarmKind::None;
  Tile source = Tile::Floor;

  friend bool operator==(Harm, Harm) = default;
};

enum class EventKind : std::uint8_t {
  PickedUp,
  ExitsOpened,
  ExitStillClosed,
  Hurt,
  Killed,
  Exploded,
  Destroyed,
  Hatched,
  MagicWoke,
  AmoebaTurned,
  OutOfArrows,
  OutOfTeleports,
  NowhereToLand,
};

// Something that happened in a step, to the `subject`. The programs choose the words.
struct Event {
  EventKind kind{};
  Tile subject = Tile::Floor;
  Harm harm{};
};

}  // namespace grotto

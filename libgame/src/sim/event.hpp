#pragma once

#include <cstdint>
#include <optional>

#include "model/catalog.hpp"
#include "sim/cell.hpp"

namespace grotto {

enum class HarmKind : std::uint8_t {
  None,
  Trap,
  Attack,
  Arrow,
  Crush,
  Blast,
  Burn,
  Time,
  Strike,
  Sting,
  Shot,
  // By a rule, which may have removed the victim outright.
  Rule,
  Removal
};

// Why something was hurt: how, and by what.
struct Harm {
  HarmKind kind = HarmKind::None;
  Tile source = Tile::Floor;
  // If the source is a monster, which kind.
  CreatureKindId creature{};
  // For a strike or an arrow, whose.
  std::uint8_t hero = 0;
  // The own tile that fell, or that a rule names beside the victim.
  TileId tile = TileId::None;

  friend bool operator==(Harm, Harm) = default;
};

enum class EventKind : std::uint8_t {
  PickedUp,
  ExitsOpened,
  ExitStillClosed,  // amount: 1 if enough has been collected, and a win condition keeps it so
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
  // The rest happen only with a catalog or a lock. Each names the fields that it fills in.
  Critical,        // the next Hurt or Killed is a critical hit
  Deflected,       // creature: it is invulnerable
  Exposed,         // creature: its last guard has fallen; amount: steps until they return, or 0
  Healed,          // creature, amount; harm.creature is the healer
  Slowed,          // amount: steps; harm.creature
  Spawned,         // creature, amount
  RareSpawned,     // creature
  PhaseBegan,      // creature; amount: the phase's index
  Gained,          // item, amount
  Experience,      // amount
  LevelledUp,      // amount: the new level
  Achieved,        // creature; amount: the achievement's index
  ItemActionDone,  // the hero's action with an operand worked
  Refused,         // the hero's action did not; refusal_of, asked before the step, says why
  Visited,         // creature: the hero walked into a bench or merchant
  Unlocked,        // amount: the lock's index
  WoreOff,         // item
  NoBite,
  FishedOut,
  // These come from the run. A refused portal or pet is `Refused`, and a portal that works is
  // `ItemActionDone`.
  QuestGiven,   // amount: its index in the world's quests
  QuestDone,    // the same
  PetLeft,      // amount: steps until it is back
  PetReturned,  // amount: gold
  Story,        // the hero has come to a floor with a story, for the first time
  // These come from mechanics. The amount of the first five is the RuleId.
  Said,
  RuleUnsettled,    // it still changed the board after the last repeat
  RoundsUnsettled,  // it still asked for another round after the last
  OutOfWork,        // the step's work ran out while it ran
  Cancelled,
  ItemTaken,  // item
  ExitsShut,
};

// Something that happened in a step, to the `subject`. The programs choose the words.
struct Event {
  EventKind kind{};
  Tile subject = Tile::Floor;
  Harm harm{};
  // For Hurt and Killed: the damage, and the kind of a subject that is a monster.
  int amount = 0;
  CreatureKindId creature{};
  ItemId item{};
  bool is_champion = false;
  // In a party: the hero who did or suffered it, if it is one hero's news.
  std::optional<std::uint8_t> whose{};
  // Where it happened. News that is only about the hero, such as a new level, has no place of its own.
  std::optional<CellIndex> at{};
};

}  // namespace grotto

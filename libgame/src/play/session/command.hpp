#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include <string>
#include "run/run.hpp"

namespace grotto {

// What a player can ask for. Directions are those of the screen.
enum class Command : std::uint8_t {
  Up,
  Right,
  Down,
  Left,
  UpRight,
  DownRight,
  DownLeft,
  UpLeft,
  Wait,
  Fire,
  Teleport,
  Grab,
  Undo,
  Redo,
  Hint,
  Solve,
  Restart,
  Inventory,
  Look,
  Help,
  Menu,
  Achievements,
  Borders,
  Portal,
  Pet,
  Fish,
  Quests,
  Run,
  Travel,
  Explore,
  Danger,
  Clue,
  Log
};

// "up-left", "undo"
std::string_view name_of(Command command);
std::optional<Command> command_named(std::string_view name);

Command walk_command(Direction direction);
std::optional<Direction> direction_of(Command command);
// The command that takes, or begins to aim, an action of this kind.
std::optional<Command> command_for(Verb verb);
std::optional<Verb> verb_of(Command command);

// Whether the present stage has any use for the command.
bool has_use(Command command, const Run& run);
// Those worth a reminder or a button at this moment, the most needed first.
std::vector<Command> suggested_commands(const Run& run);

// The stage's description, or else the game's.
std::string clue_of(const Run& run);

}  // namespace grotto

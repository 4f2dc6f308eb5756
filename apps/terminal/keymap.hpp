#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "terminal/key.hpp"

namespace grotto::ui {

// The walks come first, in the order of Direction.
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
  Hint,
  Solve,
  Restart,
  Inventory,
  Look,
  Help,
  Menu,
  // These are offered only on boards that have a use for them.
  Achievements,
  Borders,
  Portal,
  Pet,
  Fish,
  Quests,
};

constexpr Command walk_command(Direction direction) { return static_cast<Command>(direction); }
constexpr std::optional<Direction> direction_of(Command command) {
  if (command > Command::UpLeft) return std::nullopt;
  return static_cast<Direction>(command);
}

enum class KeyPreset : std::uint8_t { Azerty, Qwerty, Vi };
inline constexpr std::array<std::string_view, 3> kKeyPresetNames{"azerty", "qwerty", "vi"};

struct CommandInfo {
  Command command;
  std::string_view name;
  // Its key in each preset.
  std::array<char32_t, kKeyPresetNames.size()> keys;
  // Keys that work as well, unless the player binds them to something else. 0 is none.
  std::array<char32_t, 2> also;
  std::string_view help;
};

std::span<const CommandInfo> command_table();
inline const CommandInfo& command_info(Command command) { return command_table()[slot(command)]; }

// Which key does what: a preset, and the player's changes to it.
class Keymap {
 public:
  Keymap() = default;
  explicit Keymap(KeyPreset preset) : preset_(preset) {}

  KeyPreset preset() const { return preset_; }
  const std::map<Command, char32_t>& changes() const { return changes_; }
  // A command that had the key takes this command's old one, so none is left without.
  void bind(Command command, char32_t code);

  char32_t key_for(Command command) const;
  std::string name_for(Command command) const { return key_name(key_for(command)); }

  // Ignores Shift. Without diagonals, `w` and `a` walk up and left unless they have another use.
  std::optional<Command> command_for(Key key, bool diagonals = true) const;
  std::optional<Direction> direction_for(Key key, bool diagonals = true) const;

  friend bool operator==(const Keymap&, const Keymap&) = default;

 private:
  std::optional<Command> owner_of(char32_t code) const;

  KeyPreset preset_ = KeyPreset::Azerty;
  std::map<Command, char32_t> changes_;
};

}  // namespace grotto::ui

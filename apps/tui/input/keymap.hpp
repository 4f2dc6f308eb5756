#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "play/session/command.hpp"
#include "tui/input/key.hpp"

namespace grotto::ui {

enum class KeyPreset : std::uint8_t { Azerty, Qwerty, Vi };
inline constexpr std::array<std::string_view, 3> kKeyPresetNames{"azerty", "qwerty", "vi"};

struct CommandInfo {
  Command command;
  // Its key in each preset.
  std::array<char32_t, kKeyPresetNames.size()> keys;
  // Keys that work as well, unless the player binds them to something else. 0 is none.
  std::array<char32_t, 2> also;
  std::string_view help;
};

std::span<const CommandInfo> command_table();
const CommandInfo& command_info(Command command);

// What Shift makes of a direction's key.
enum class Shift : std::uint8_t {
  None,
  Held,
  // A capital letter, from a terminal that sends the same for Caps Lock.
  HeldOrLocked,
};

Shift shift_of(Key key);

// The layout in which the key is a straight move, if it is one of the four that tell them apart.
std::optional<KeyPreset> layout_suggested_by(Key key);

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

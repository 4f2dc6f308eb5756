#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "terminal/key.hpp"

namespace grotto::editor {

class Session;

enum class CommandKind : std::uint8_t {
  Stroke,   // leaves the pen as it is
  Instant,  // lifts the pen
  Dialog,   // lifts the pen, and may wait for more keys
};

struct Command {
  // Unused places are left empty.
  std::array<ui::Key, 4> keys;
  std::string_view key_label;
  // A word for the foot of the screen, if it belongs there.
  std::string_view brief;
  std::string_view help;
  CommandKind kind;
  void (*run)(Session&, ui::Key);
};

// The most needed come first.
std::span<const Command> commands();
const Command* command_for(ui::Key key);

}  // namespace grotto::editor

#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "tui/input/key.hpp"

namespace grotto::editor {

class BoardEditor;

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
  void (*run)(BoardEditor&, ui::Key);
};

// The most needed come first.
std::span<const Command> commands();
const Command* command_for(ui::Key key);

}  // namespace grotto::editor

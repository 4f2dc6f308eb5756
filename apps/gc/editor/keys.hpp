#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "edit/input.hpp"
#include "edit/view.hpp"
#include "tui/terminal.hpp"

namespace grotto::editor {

struct Binding {
  // Unused places are left empty.
  std::array<ui::Key, 4> keys;
  std::string_view key_label;
  // A word for the foot of the screen, if it belongs there.
  std::string_view brief;
  std::string_view help;
  // Nothing if it depends on which of the keys it was, or only the screen is concerned.
  std::optional<edit::Input> input{};
};

// Those of a board, apart from its tools. The most needed come first.
std::span<const Binding> bindings();
const Binding* binding_for(ui::Key key);

// What a key means on each screen, where `page` rows are in sight.
std::optional<edit::Input> input_on_board(ui::Key key, int page);
edit::Input input_in_list(ui::Key key, int page, int stages);

void show_help(ui::Terminal& terminal, edit::Screen screen);

}  // namespace grotto::editor

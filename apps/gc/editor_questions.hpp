#pragma once

#include "terminal/widgets.hpp"

// What the board editor and the game editor both ask.
namespace grotto::editor {

enum class Parting : std::uint8_t { Save, Discard, Stay };

Parting ask_parting(ui::Terminal& terminal, const ui::Painter& backdrop);
// False only if the author chooses to discard the draft.
bool ask_to_recover(ui::Terminal& terminal, const ui::Painter& backdrop);

}  // namespace grotto::editor

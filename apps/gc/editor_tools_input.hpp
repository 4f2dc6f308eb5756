#pragma once

#include "gc/editor_commands.hpp"
#include "gc/editor_view.hpp"

namespace grotto::editor {

std::span<const Command> tool_commands();

// False if the author is not typing rows, or the key means nothing there.
bool obey_typing(Desk& desk, ui::Key key);

void obey_mouse(Desk& desk, View& view, ui::Key report);

}  // namespace grotto::editor

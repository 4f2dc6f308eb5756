#pragma once

#include "gc/editor_commands.hpp"
#include "gc/editor_view.hpp"

namespace grotto::editor {

// These have a help page of their own.
std::span<const Command> tool_commands();
void show_tool_help(Session& session);

void obey_mouse(Desk& desk, View& view, ui::Key report);

}  // namespace grotto::editor

#pragma once

#include "gc/editor/commands.hpp"
#include "gc/editor/view.hpp"

namespace grotto::editor {

std::span<const Command> tool_commands();

// False if the author is not typing rows, or the key means nothing there.
bool obey_typing(EditorState& state, ui::Key key);

// Puts pasted rows at the cursor as one clip, on a board grown to hold them.
void obey_paste(EditorState& state, std::string_view text);

void obey_mouse(EditorState& state, View& view, ui::Key report);

}  // namespace grotto::editor

#pragma once

#include <string>

#include "gc/editor/editor_state.hpp"

// The lines of text above and below the board.
namespace grotto::editor {

// From this height up, there is room for the tool bar and a second line of keys.
inline constexpr int kRoomyHeight = 20;

void draw_heading(ui::Canvas& canvas, const std::string& file, const EditorState& state,
                  const Settings& settings);
// Returns its first row. On a short screen a message takes the place of the verdict.
int draw_foot(ui::Canvas& canvas, const EditorState& state);

}  // namespace grotto::editor

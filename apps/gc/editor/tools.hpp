#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "edit/tools/clip.hpp"
#include "edit/tools/shapes.hpp"
#include "tui/draw/board_view.hpp"

namespace grotto::editor {

struct EditorState;

// In the order of their keys, from 1.
enum class Tool : std::uint8_t { Brush, Line, Rectangle, Block, Fill, Pick, Select };
inline constexpr std::array<std::string_view, 7> kToolNames{"Brush", "Line", "Rectangle", "Block",
                                                            "Fill",  "Pick", "Select"};

struct Toolbox {
  Tool tool = Tool::Brush;
  Mirror mirror = Mirror::Off;
  // Where a drag began. One that began inside the selection moves it.
  std::optional<Point> anchor;
  std::optional<Area> selection;
  std::optional<Board> clipboard;
};

void take_tool(EditorState& state, Tool tool);
void pick_swatch(EditorState& state);
// The two ends of a drag, at the cursor. A tool that needs one cell acts at the first.
void begin_drag(EditorState& state);
void end_drag(EditorState& state);
// Whichever of those comes next.
void use_tool(EditorState& state);
// Gives up the drag, or else the selection. False if there was neither.
bool let_go(EditorState& state);
// The selection, or else the cell at the cursor.
void erase_here(EditorState& state);
// Forgets a selection or a drag that a smaller board no longer holds.
void fit_tools(EditorState& state);

CellView cell_view_of_swatch(const Board& board, const Swatch& swatch);
// The board as it would be if the drag ended now.
Scene preview_scene(const EditorState& state, ui::Rect window);
void mark_selection(Highlights& highlights, const EditorState& state, ui::Rect window);

}  // namespace grotto::editor

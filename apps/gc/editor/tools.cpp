#include "gc/editor/tools.hpp"

#include "edit/tools/layering.hpp"
#include "edit/tools/tools.hpp"
#include "gc/editor/editor_state.hpp"

namespace grotto::editor {
namespace {

std::vector<Point> dragged_cells(const EditorState& state, Point anchor) {
  if (state.tools.tool == Tool::Line) return line_cells(anchor, state.cursor);
  const Area area = area_between(anchor, state.cursor);
  return state.tools.tool == Tool::Block ? block_cells(area) : outline_cells(area);
}

// The selection as it would be if the drag ended now.
std::optional<Area> dragged_selection(const EditorState& state) {
  const Toolbox& tools = state.tools;
  if (tools.tool != Tool::Select || !tools.anchor) return tools.selection;
  if (!tools.selection) return area_between(*tools.anchor, state.cursor);
  return kept_within({tools.selection->corner + state.cursor - *tools.anchor, tools.selection->size},
                     state.draft.board().grid.size());
}

}  // namespace

void take_tool(EditorState& state, Tool tool) {
  state.tools.tool = tool;
  state.tools.anchor.reset();
  if (tool != Tool::Select) state.tools.selection.reset();
}

void pick_swatch(EditorState& state) {
  const Swatch found = swatch_at(state.draft.board(), state.cursor);
  if (found.piece.stack == StackId::None && found.kind.empty() && has(found.piece.tile, Trait::Transient))
    return;
  state.brush = found.piece;
  state.brush_kind = found.kind;
}

void begin_drag(EditorState& state) {
  Toolbox& tools = state.tools;
  if (tools.tool == Tool::Brush) return state.paint();
  if (tools.tool == Tool::Fill)
    return paint_cells(state.draft, flood_cells(state.draft.board(), state.cursor), state.swatch(),
                       tools.mirror);
  if (tools.tool == Tool::Pick) {
    pick_swatch(state);
    return take_tool(state, Tool::Brush);
  }
  if (tools.selection && !tools.selection->contains(state.cursor)) tools.selection.reset();
  tools.anchor = state.cursor;
}

void end_drag(EditorState& state) {
  Toolbox& tools = state.tools;
  if (!tools.anchor) return;
  if (tools.tool == Tool::Select) {
    const std::optional<Area> next = dragged_selection(state);
    if (tools.selection && next) move_area(state.draft, *tools.selection, next->corner);
    tools.selection = next;
  } else {
    paint_cells(state.draft, dragged_cells(state, *tools.anchor), state.swatch(), tools.mirror);
  }
  tools.anchor.reset();
}

void use_tool(EditorState& state) {
  if (state.tools.anchor) return end_drag(state);
  begin_drag(state);
  if (state.tools.anchor) state.say("Move, then Space ends it; Esc gives it up", ui::kAccent);
}

bool let_go(EditorState& state) {
  Toolbox& tools = state.tools;
  const bool held = tools.anchor || tools.selection;
  if (!tools.anchor) tools.selection.reset();
  tools.anchor.reset();
  return held;
}

void erase_here(EditorState& state) {
  if (state.tools.selection) return clear_area(state.draft, *state.tools.selection);
  for (const Dab& dab : dabs_of(state.draft.board().grid.size(), {&state.cursor, 1}, {}, state.tools.mirror))
    erase(state.draft, dab.at);
}

void fit_tools(EditorState& state) {
  Toolbox& tools = state.tools;
  const Size size = state.draft.board().grid.size();
  if (tools.anchor && !size.contains(*tools.anchor)) tools.anchor.reset();
  if (!tools.selection) return;
  const Area area = *tools.selection;
  if (!size.contains(area.corner + Point{area.size.width - 1, area.size.height - 1})) tools.selection.reset();
}

CellView cell_view_of_swatch(const Board& board, const Swatch& swatch) {
  if (const OwnTile* tile = swatch.piece.tile == Tile::Own ? tile_to_paint(board, swatch.kind) : nullptr) {
    return with_own_tile({}, board, *tile);
  }
  if (const auto kind = find_named<CreatureKindId>(board.catalog->creatures, swatch.kind))
    return cell_view_of(board, *kind);
  if (const auto item = find_named<ItemId>(board.catalog->items, swatch.kind))
    return cell_view_of(board, *item);
  return cell_view_of(board, swatch.piece);
}

Scene preview_scene(const EditorState& state, ui::Rect window) {
  const Board& board = state.draft.board();
  const Toolbox& tools = state.tools;
  Scene scene = scene_of(board);
  if (!tools.anchor) return scene;
  if (const auto target = dragged_selection(state); target && tools.selection) {
    return {scene.size, [scene, from = *tools.selection, to = *target](Point p) {
              if (to.contains(p)) return scene.at(p - to.corner + from.corner);
              return from.contains(p) ? CellView{} : scene.at(p);
            }};
  }
  if (tools.tool == Tool::Select) return scene;
  std::map<Point, CellView> preview;
  for (const Dab& dab : dabs_of(scene.size, dragged_cells(state, *tools.anchor), state.brush, tools.mirror)) {
    if (window.size.contains(dab.at - window.origin))
      preview[dab.at] = cell_view_of_swatch(board, {dab.piece, state.brush_kind});
  }
  return {scene.size,
          [scene, preview](Point p) { return preview.contains(p) ? preview.at(p) : scene.at(p); }};
}

void mark_selection(Highlights& highlights, const EditorState& state, ui::Rect window) {
  const std::optional<Area> area = dragged_selection(state);
  if (area) mark_area(highlights, *area, window, Highlight::Selected);
}

}  // namespace grotto::editor

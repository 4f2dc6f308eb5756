#include "gc/editor_tools.hpp"

#include "edit/tools.hpp"
#include "gc/editor_desk.hpp"

namespace grotto::editor {
namespace {

std::vector<Point> dragged_cells(const Desk& desk, Point anchor) {
  if (desk.tools.tool == Tool::Line) return line_cells(anchor, desk.cursor);
  const Area area = area_between(anchor, desk.cursor);
  return desk.tools.tool == Tool::Block ? block_cells(area) : outline_cells(area);
}

// The selection as it would be if the drag ended now.
std::optional<Area> dragged_selection(const Desk& desk) {
  const Toolbox& tools = desk.tools;
  if (tools.tool != Tool::Select || !tools.anchor) return tools.selection;
  if (!tools.selection) return area_between(*tools.anchor, desk.cursor);
  return kept_within({tools.selection->corner + desk.cursor - *tools.anchor, tools.selection->size},
                     desk.draft.board().grid.size());
}

}  // namespace

void take_tool(Desk& desk, Tool tool) {
  desk.tools.tool = tool;
  desk.tools.anchor.reset();
  if (tool != Tool::Select) desk.tools.selection.reset();
}

void pick_swatch(Desk& desk) {
  const Swatch found = swatch_at(desk.draft.board(), desk.cursor);
  if (found.piece.glyph == 0 && found.kind.empty() && has(found.piece.tile, Trait::Transient)) return;
  desk.brush = found.piece;
  desk.brush_kind = found.kind;
}

void begin_drag(Desk& desk) {
  Toolbox& tools = desk.tools;
  if (tools.tool == Tool::Brush) return desk.paint();
  if (tools.tool == Tool::Fill)
    return paint_cells(desk.draft, flood_cells(desk.draft.board(), desk.cursor), desk.swatch(), tools.mirror);
  if (tools.tool == Tool::Pick) {
    pick_swatch(desk);
    return take_tool(desk, Tool::Brush);
  }
  if (tools.selection && !tools.selection->contains(desk.cursor)) tools.selection.reset();
  tools.anchor = desk.cursor;
}

void end_drag(Desk& desk) {
  Toolbox& tools = desk.tools;
  if (!tools.anchor) return;
  if (tools.tool == Tool::Select) {
    const std::optional<Area> next = dragged_selection(desk);
    if (tools.selection && next) move_area(desk.draft, *tools.selection, next->corner);
    tools.selection = next;
  } else {
    paint_cells(desk.draft, dragged_cells(desk, *tools.anchor), desk.swatch(), tools.mirror);
  }
  tools.anchor.reset();
}

void use_tool(Desk& desk) {
  if (desk.tools.anchor) return end_drag(desk);
  begin_drag(desk);
  if (desk.tools.anchor) desk.say("Move, then Space ends it; Esc gives it up", ui::kAccent);
}

bool let_go(Desk& desk) {
  Toolbox& tools = desk.tools;
  const bool held = tools.anchor || tools.selection;
  if (!tools.anchor) tools.selection.reset();
  tools.anchor.reset();
  return held;
}

void erase_here(Desk& desk) {
  if (desk.tools.selection) return clear_area(desk.draft, *desk.tools.selection);
  for (const Dab& dab : dabs_of(desk.draft.board().grid.size(), {&desk.cursor, 1}, {}, desk.tools.mirror))
    erase(desk.draft, dab.at);
}

void fit_tools(Desk& desk) {
  Toolbox& tools = desk.tools;
  const Size size = desk.draft.board().grid.size();
  if (tools.anchor && !size.contains(*tools.anchor)) tools.anchor.reset();
  if (!tools.selection) return;
  const Area area = *tools.selection;
  if (!size.contains(area.corner + Point{area.size.width - 1, area.size.height - 1})) tools.selection.reset();
}

ui::Sight sight_of_swatch(const Board& board, const Swatch& swatch) {
  if (const auto kind = find_named<CreatureKindId>(board.catalog->creatures, swatch.kind))
    return ui::sight_of(board, *kind);
  if (const auto item = find_named<ItemId>(board.catalog->items, swatch.kind))
    return ui::sight_of(board, *item);
  return ui::sight_of(board, swatch.piece);
}

ui::Scene preview_scene(const Desk& desk, ui::Rect window) {
  const Board& board = desk.draft.board();
  const Toolbox& tools = desk.tools;
  ui::Scene scene = ui::scene_of(board);
  if (!tools.anchor) return scene;
  if (const auto target = dragged_selection(desk); target && tools.selection) {
    return {scene.size, [scene, from = *tools.selection, to = *target](Point p) {
              if (to.contains(p)) return scene.at(p - to.corner + from.corner);
              return from.contains(p) ? ui::Sight{} : scene.at(p);
            }};
  }
  if (tools.tool == Tool::Select) return scene;
  std::map<Point, ui::Sight> wet;
  for (const Dab& dab : dabs_of(scene.size, dragged_cells(desk, *tools.anchor), desk.brush, tools.mirror)) {
    if (window.size.contains(dab.at - window.origin))
      wet[dab.at] = sight_of_swatch(board, {dab.piece, desk.brush_kind});
  }
  return {scene.size, [scene, wet](Point p) { return wet.contains(p) ? wet.at(p) : scene.at(p); }};
}

void mark_selection(ui::Highlights& highlights, const Desk& desk, ui::Rect window) {
  const std::optional<Area> area = dragged_selection(desk);
  if (area) mark_area(highlights, *area, window, ui::Highlight::Selected);
}

}  // namespace grotto::editor

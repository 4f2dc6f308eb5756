#include "edit/easel.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "edit/tools/layering.hpp"
#include "edit/tools/tools.hpp"
#include "formats/native/board_file.hpp"

namespace grotto::edit {

void Easel::begin() {
  const std::vector<Point> starts = starts_of(draft.board());
  jump(starts.empty() ? Point{1, 1} : starts.front());
  typing_margin.reset();
  take_tool(Tool::Brush);
}

void Easel::move(Direction direction, int cells) {
  for (; cells > 0 && draft.board().grid.contains(cursor + delta(direction)); --cells) {
    cursor = cursor + delta(direction);
    if (pen_down) paint();
  }
}

void Easel::jump(Point to) {
  const Size size = draft.board().grid.size();
  cursor = {std::clamp(to.x, 0, size.width - 1), std::clamp(to.y, 0, size.height - 1)};
}

void Easel::paint() { paint_cells(draft, {&cursor, 1}, swatch(), mirror); }

void Easel::take(const Swatch& taken) {
  brush = {taken.piece.tile, brush.facing, taken.piece.stack};
  brush_kind = taken.kind;
}

bool Easel::type(char32_t glyph) {
  const std::optional<Piece> piece = piece_for_glyph(draft.board(), cursor, glyph);
  const std::optional<Swatch> found =
      piece ? swatch_of(draft.board(), *piece) : stock_swatch(draft.board(), glyph);
  if (!found) return false;
  brush = found->piece;
  brush_kind = found->kind;
  if (tool == Tool::Brush) paint();
  return true;
}

void Easel::start_typing() {
  take_tool(Tool::Brush);
  typing_margin = cursor.x;
  say("Type or paste rows; Enter starts the next, Esc ends", Tone::Aside);
}

bool Easel::overtype(char32_t glyph) {
  if (glyph != ' ' && !piece_for_glyph(draft.board(), cursor, glyph) && !stock_swatch(draft.board(), glyph))
    return false;
  for (std::size_t layer = 0; layer < draft.board().catalog->layers.size(); ++layer) erase_here();
  return glyph == ' ' || type(glyph);
}

void Easel::turn() {
  const auto turned_tile = [&](const std::string& name) {
    const auto next = redirected(name, [](Direction way) { return turned(way, Turn::Right); });
    return next && tile_to_paint(draft.board(), *next) != nullptr ? next : std::nullopt;
  };
  const Catalog& catalog = *draft.board().catalog;
  const Stack here = stack_of(draft.board(), under_cursor());
  if (has(under_cursor().tile, Trait::Faces)) {
    brush = rotated({under_cursor().tile, under_cursor().facing});
    brush_kind.clear();
    paint();
  } else if (const auto tile = turned_tile(name_of(catalog, here.on(here.top(catalog))))) {
    take({{Tile::Own}, *tile});
    paint();
  } else if (const auto in_hand = turned_tile(brush_kind)) {
    brush_kind = *in_hand;
  } else if (has(brush.tile, Trait::Faces)) {
    brush = rotated(brush);
  } else {
    say("Only cave creatures have a facing, and tiles such as belt_up", Tone::Aside);
  }
}

void Easel::toggle_pen() {
  if (tool != Tool::Brush) return use_tool();
  pen_down = !pen_down;
  if (pen_down) paint();
}

std::vector<Point> Easel::dragged_cells(Point from) const {
  if (tool == Tool::Line) return line_cells(from, cursor);
  const Area area = area_between(from, cursor);
  return tool == Tool::Block ? block_cells(area) : outline_cells(area);
}

std::optional<Area> Easel::dragged_selection() const {
  if (tool != Tool::Select || !anchor) return selection;
  if (!selection) return area_between(*anchor, cursor);
  return kept_within({selection->corner + cursor - *anchor, selection->size}, draft.board().grid.size());
}

void Easel::take_tool(Tool taken) {
  tool = taken;
  anchor.reset();
  if (tool != Tool::Select) selection.reset();
}

void Easel::pick() {
  const Swatch found = swatch_at(draft.board(), cursor);
  if (found.piece.stack == StackId::None && found.kind.empty() && has(found.piece.tile, Trait::Transient))
    return;
  brush = found.piece;
  brush_kind = found.kind;
}

void Easel::begin_drag() {
  if (tool == Tool::Brush) return paint();
  if (tool == Tool::Fill) return paint_cells(draft, flood_cells(draft.board(), cursor), swatch(), mirror);
  if (tool == Tool::Pick) {
    pick();
    return take_tool(Tool::Brush);
  }
  if (selection && !selection->contains(cursor)) selection.reset();
  anchor = cursor;
}

void Easel::end_drag() {
  if (!anchor) return;
  if (tool == Tool::Select) {
    const std::optional<Area> next = dragged_selection();
    if (selection && next) move_area(draft, *selection, next->corner);
    selection = next;
  } else {
    paint_cells(draft, dragged_cells(*anchor), swatch(), mirror);
  }
  anchor.reset();
}

void Easel::use_tool() {
  if (anchor) return end_drag();
  begin_drag();
  if (anchor) say("Move, then Space ends it; Esc gives it up", Tone::Aside);
}

bool Easel::let_go() {
  const bool held = anchor || selection;
  if (!anchor) selection.reset();
  anchor.reset();
  return held;
}

void Easel::erase_here() {
  if (selection) return clear_area(draft, *selection);
  for (const Dab& dab : dabs_of(draft.board().grid.size(), {&cursor, 1}, {}, mirror)) erase(draft, dab.at);
}

void Easel::fit() {
  jump(cursor);
  const Size size = draft.board().grid.size();
  if (anchor && !size.contains(*anchor)) anchor.reset();
  if (!selection) return;
  const Area area = *selection;
  if (!size.contains(area.corner + Point{area.size.width - 1, area.size.height - 1})) selection.reset();
}

void Easel::lift_pen() {
  pen_down = false;
  draft.end_step();
}

void Easel::press() {
  pen_down = tool == Tool::Brush;
  begin_drag();
}

void Easel::drag(Point cell) {
  if (!pen_down && !anchor) return;
  const Point from = cursor;
  jump(cell);
  // A quick hand skips cells between reports.
  if (pen_down && cursor != from) paint_cells(draft, line_cells(from, cursor), swatch(), mirror);
}

std::size_t Easel::brush_place(const std::vector<Swatch>& pieces) const {
  const Swatch upright{{brush.tile, Direction::Up, brush.stack}, brush_kind};
  return to_index(std::find(pieces.begin(), pieces.end(), upright) - pieces.begin());
}

void Easel::cycle_brush(int places) {
  const std::vector<Swatch> pieces = palette_order(draft.board());
  const auto count = static_cast<int>(pieces.size());
  take(pieces[to_index((static_cast<int>(brush_place(pieces)) + places + count) % count)]);
}

void Easel::cycle_mirror() {
  constexpr auto kWays =
      std::to_array<std::string_view>({"off", "left to right", "top to bottom", "both ways"});
  mirror = mirror == Mirror::Both ? Mirror::Off : static_cast<Mirror>(to_index(mirror) + 1);
  say(fmt::format("Mirror: {}", kWays[to_index(mirror)]), Tone::Aside);
}

void Easel::add_start() {
  const Stack stack = painted_over(stack_of(draft.board(), under_cursor()), {thing_of(Tile::Hero)});
  place_piece(draft, cursor, draft.piece_for(stack));
}

void Easel::replace_alike() {
  const Area area = selection.value_or(Area{{}, draft.board().grid.size()});
  say("Replaced " + counted(static_cast<long long>(replace_all(draft, cursor, swatch(), area)), "cell"));
}

std::optional<Area> Easel::needed_selection() {
  if (tool == Tool::Select) end_drag();
  if (!selection) say("First select some cells (7)", Tone::Aside);
  return selection;
}

bool Easel::copy() {
  const std::optional<Area> area = needed_selection();
  if (!area) return false;
  clipboard = copy_area(draft.board(), *area);
  say("Ctrl-V pastes it at the cursor");
  return true;
}

void Easel::paste_clipboard() {
  take_tool(clipboard ? Tool::Select : tool);
  if (!clipboard) return say("Nothing to paste; C copies a selection", Tone::Aside);
  selection = paste(draft, *clipboard, cursor);
}

void Easel::transform(Transform how) {
  const std::optional<Area> area = needed_selection();
  if (!area) return;
  const std::optional<Area> next = transform_area(draft, *area, how);
  if (!next) return say("Turned, it would not fit on the board", Tone::Bad);
  selection = next;
}

void Easel::paste_rows(std::string_view text) {
  const std::string_view rows = text.substr(0, tables_offset(text));
  const Board clip = clip_of_rows(draft.board(), rows);
  const Size old = draft.board().grid.size();
  const Size size{std::max(old.width, clip.grid.width()), std::max(old.height, clip.grid.height())};
  if (size != old) resize(draft, size);
  const Area area = paste(draft, clip, cursor);
  if (typing_margin) {
    jump(area.corner + Point{0, area.size.height});
  } else {
    take_tool(Tool::Select);
    selection = area;
  }
  say(fmt::format("Pasted {}{}{}", counted(area.size.height, "row"),
                  rows.size() < text.size() ? " without the tables" : "",
                  size != old ? ", and the board grew" : ""));
}

Scene Easel::scene(Area window) const {
  const Board& board = draft.board();
  Scene plain = scene_of(board);
  if (!anchor) return plain;
  if (const auto target = dragged_selection(); target && selection) {
    return {plain.size, [plain, from = *selection, to = *target](Point p) {
              if (to.contains(p)) return plain.at(p - to.corner + from.corner);
              return from.contains(p) ? CellView{} : plain.at(p);
            }};
  }
  if (tool == Tool::Select) return plain;
  std::map<Point, CellView> preview;
  for (const Dab& dab : dabs_of(plain.size, dragged_cells(*anchor), brush, mirror)) {
    if (window.contains(dab.at)) preview[dab.at] = look_of(board, {dab.piece, brush_kind});
  }
  return {plain.size,
          [plain, preview](Point p) { return preview.contains(p) ? preview.at(p) : plain.at(p); }};
}

}  // namespace grotto::edit

#include "gc/editor/editor_state.hpp"

#include <algorithm>

#include "edit/tools/layering.hpp"
#include "edit/tools/tools.hpp"

namespace grotto::editor {

EditorState::EditorState(Board board) : draft(std::move(board)) {
  const std::vector<Point> starts = starts_of(draft.board());
  jump(starts.empty() ? Point{1, 1} : starts.front());
}

void EditorState::move(Direction direction, int cells) {
  for (; cells > 0 && draft.board().grid.contains(cursor + delta(direction)); --cells) {
    cursor = cursor + delta(direction);
    if (pen_down) paint();
  }
}

void EditorState::jump(Point to) {
  const Size size = draft.board().grid.size();
  cursor = {std::clamp(to.x, 0, size.width - 1), std::clamp(to.y, 0, size.height - 1)};
}

void EditorState::paint() { paint_cells(draft, {&cursor, 1}, swatch(), tools.mirror); }

void EditorState::take(const Swatch& taken) {
  brush = {taken.piece.tile, brush.facing, taken.piece.stack};
  brush_kind = taken.kind;
}

bool EditorState::type(char32_t glyph) {
  const std::optional<Piece> piece = piece_for_glyph(draft.board(), cursor, glyph);
  const std::optional<Swatch> found =
      piece ? swatch_of(draft.board(), *piece) : stock_swatch(draft.board(), glyph);
  if (!found) return false;
  brush = found->piece;
  brush_kind = found->kind;
  if (tools.tool == Tool::Brush) paint();
  return true;
}

void EditorState::start_typing() {
  take_tool(*this, Tool::Brush);
  typing_margin = cursor.x;
  say("Type or paste rows; Enter starts the next, Esc ends", ui::kAccent);
}

bool EditorState::overtype(char32_t glyph) {
  if (glyph != ' ' && !piece_for_glyph(draft.board(), cursor, glyph) && !stock_swatch(draft.board(), glyph))
    return false;
  for (std::size_t layer = 0; layer < draft.board().catalog->layers.size(); ++layer) erase_here(*this);
  return glyph == ' ' || type(glyph);
}

std::ptrdiff_t EditorState::brush_place(const std::vector<Swatch>& pieces) const {
  return std::find(pieces.begin(), pieces.end(),
                   Swatch{{brush.tile, Direction::Up, brush.stack}, brush_kind}) -
         pieces.begin();
}

void EditorState::cycle_brush(int places) {
  const std::vector<Swatch> pieces = swatches(draft.board());
  const auto count = std::ssize(pieces);
  take(pieces[to_index((brush_place(pieces) + places + count) % count)]);
}

void EditorState::turn() {
  const auto turned_tile = [&](const std::string& name) {
    const auto next = redirected(name, [](Direction way) { return turned(way, Turn::Right); });
    return next && tile_to_paint(draft.board(), *next) != nullptr ? next : std::nullopt;
  };
  const Stack here = stack_of(draft.board(), under_cursor());
  if (has(under_cursor().tile, Trait::Faces)) {
    brush = rotated({under_cursor().tile, under_cursor().facing});
    brush_kind.clear();
    paint();
  } else if (const auto tile =
                 turned_tile(name_of(*draft.board().catalog, here.on(here.top(*draft.board().catalog))))) {
    take({{Tile::Own}, *tile});
    paint();
  } else if (const auto in_hand = turned_tile(brush_kind)) {
    brush_kind = *in_hand;
  } else if (has(brush.tile, Trait::Faces)) {
    brush = rotated(brush);
  } else {
    say("Only cave creatures have a facing, and tiles such as belt_up", ui::kAccent);
  }
}

void EditorState::toggle_pen() {
  if (tools.tool != Tool::Brush) return use_tool(*this);
  pen_down = !pen_down;
  if (pen_down) paint();
}

void EditorState::undo() {
  if (!draft.undo()) return say("Nothing to undo", ui::kAccent);
  jump(draft.place_revisited().value_or(cursor));
}

void EditorState::redo() {
  if (!draft.redo()) return say("Nothing to redo", ui::kAccent);
  jump(draft.place_revisited().value_or(cursor));
}

}  // namespace grotto::editor

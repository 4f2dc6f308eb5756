#include "gc/editor_desk.hpp"

#include <algorithm>

#include "edit/tools.hpp"

namespace grotto::editor {

Desk::Desk(Board board) : draft(std::move(board)) {
  const std::vector<Point> starts = starts_of(draft.board());
  jump(starts.empty() ? Point{1, 1} : starts.front());
}

void Desk::move(Direction direction, int cells) {
  for (; cells > 0 && draft.board().grid.contains(cursor + delta(direction)); --cells) {
    cursor = cursor + delta(direction);
    if (pen_down) paint();
  }
}

void Desk::jump(Point to) {
  const Size size = draft.board().grid.size();
  cursor = {std::clamp(to.x, 0, size.width - 1), std::clamp(to.y, 0, size.height - 1)};
}

void Desk::paint() { paint_cells(draft, {&cursor, 1}, swatch(), tools.mirror); }

void Desk::take(const Swatch& taken) {
  brush = {taken.piece.tile, brush.facing, taken.piece.glyph};
  brush_kind = taken.kind;
}

bool Desk::type(char32_t glyph) {
  const std::optional<Piece> piece = piece_for_glyph(draft.board(), cursor, glyph);
  if (!piece) return false;
  brush = *piece;
  brush_kind.clear();
  if (tools.tool == Tool::Brush) paint();
  return true;
}

void Desk::start_typing() {
  take_tool(*this, Tool::Brush);
  typing_margin = cursor.x;
  say("Type or paste rows; Enter starts the next, Esc ends", ui::kAccent);
}

bool Desk::overtype(char32_t glyph) {
  if (glyph != ' ' && !piece_for_glyph(draft.board(), cursor, glyph)) return false;
  erase_here(*this);
  return glyph == ' ' || type(glyph);
}

std::ptrdiff_t Desk::brush_place(const std::vector<Swatch>& pieces) const {
  return std::find(pieces.begin(), pieces.end(),
                   Swatch{{brush.tile, Direction::Up, brush.glyph}, brush_kind}) -
         pieces.begin();
}

void Desk::cycle_brush(int places) {
  const std::vector<Swatch> pieces = swatches(draft.board());
  const auto count = std::ssize(pieces);
  take(pieces[slot((brush_place(pieces) + places + count) % count)]);
}

void Desk::turn() {
  if (has(under_cursor().tile, Trait::Faces)) {
    brush = rotated(under_cursor());
    brush_kind.clear();
    paint();
  } else if (has(brush.tile, Trait::Faces)) {
    brush = rotated(brush);
  } else {
    say("Only cave creatures have a facing", ui::kAccent);
  }
}

void Desk::toggle_pen() {
  if (tools.tool != Tool::Brush) return use_tool(*this);
  pen_down = !pen_down;
  if (pen_down) paint();
}

void Desk::undo() {
  if (!draft.undo()) return say("Nothing to undo", ui::kAccent);
  jump(draft.place_revisited().value_or(cursor));
}

void Desk::redo() {
  if (!draft.redo()) return say("Nothing to redo", ui::kAccent);
  jump(draft.place_revisited().value_or(cursor));
}

}  // namespace grotto::editor

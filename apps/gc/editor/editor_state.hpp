#pragma once

#include <string>
#include <vector>

#include "edit/draft/draft.hpp"
#include "gc/editor/analysis_overlay.hpp"
#include "gc/editor/tools.hpp"
#include "play/view/borders.hpp"
#include "tui/widgets/widgets.hpp"

namespace grotto::editor {

// The draft, and what the author has in hand.
struct EditorState {
  explicit EditorState(Board board);

  Piece under_cursor() const { return draft.board().grid[cursor]; }
  void say(std::string text, ui::Style style = ui::kGood) { message = {std::move(text), style}; }

  // A lowered pen paints every cell on the way.
  void move(Direction direction, int cells);
  // To the nearest cell that exists.
  void jump(Point to);

  void paint();
  // False if no piece has the glyph.
  bool type(char32_t glyph);
  void start_typing();
  // As `type`, but a glyph gives the same piece whatever it lands on, and a space gives floor.
  bool overtype(char32_t glyph);
  // Keeps the facing of the brush.
  void take(const Swatch& taken);
  Swatch swatch() const { return {brush, brush_kind}; }
  // Where the brush is among the pieces.
  std::ptrdiff_t brush_place(const std::vector<Swatch>& pieces) const;
  // That many places further along the palette.
  void cycle_brush(int places);
  // Turns the creature under the cursor, or else the brush.
  void turn();
  void toggle_pen();
  void undo();
  void redo();

  Draft draft;
  Point cursor;
  Piece brush{Tile::Wall};
  // Names a creature or item that has no glyph.
  std::string brush_kind;
  Toolbox tools;
  bool pen_down = false;
  // While rows are being typed: the column that Enter returns to.
  std::optional<int> typing_margin;
  bool shows_palette = true;
  // Until the next key.
  ui::Span message;
  // Why the file on disk cannot be read at present. It is shown whenever there is no message.
  std::string file_fault;
  std::vector<std::string> problems;
  AnalysisOverlay analysis;
  // Nothing while they are hidden.
  std::optional<std::vector<Border>> borders;
};

}  // namespace grotto::editor

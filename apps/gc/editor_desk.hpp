#pragma once

#include <string>
#include <vector>

#include "edit/draft.hpp"
#include "terminal/widgets.hpp"

namespace grotto::editor {

// The draft, and what the author has in hand.
struct Desk {
  explicit Desk(Board board);

  Piece under_cursor() const { return draft.board().grid[cursor]; }
  void say(std::string text, ui::Style style = ui::kGood) { message = {std::move(text), style}; }

  // A lowered pen paints every cell on the way.
  void move(Direction direction, int cells);
  // To the nearest cell that exists.
  void jump(Point to);

  void paint();
  // False if no piece has the glyph.
  bool type(char32_t glyph);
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
  bool pen_down = false;
  bool shows_palette = true;
  // Until the next key.
  ui::Span message;
  std::vector<std::string> problems;
};

}  // namespace grotto::editor

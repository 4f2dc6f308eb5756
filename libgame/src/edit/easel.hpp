#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "edit/palette.hpp"
#include "edit/tools/clip.hpp"
#include "edit/tools/shapes.hpp"
#include "text/tabbed_list.hpp"

namespace grotto::edit {

enum class Tool : std::uint8_t { Brush, Line, Rectangle, Block, Fill, Pick, Select };
inline constexpr std::array<std::string_view, 7> kToolNames{"Brush", "Line", "Rectangle", "Block",
                                                            "Fill",  "Pick", "Select"};

// What the author has in hand, and what that does to the draft's board. Only `lift_pen` ends an undo step.
struct Easel {
  // On a board that has just been opened. The brush and the clipboard stay.
  void begin();
  Piece under_cursor() const { return draft.board().grid[cursor]; }
  void say(std::string text, Tone tone = Tone::Good) { message = {std::move(text), tone}; }

  // A lowered pen paints every cell on the way.
  void move(Direction direction, int cells);
  // To the nearest cell that exists.
  void jump(Point to);
  // Keeps the cursor on a board that has shrunk, and forgets a selection or a drag that it no longer holds.
  void fit();

  Swatch swatch() const { return {brush, brush_kind}; }
  // Keeps the facing of the brush.
  void take(const Swatch& taken);
  void pick();
  // Where the brush is among the pieces.
  std::size_t brush_place(const std::vector<Swatch>& pieces) const;
  // That many places further along the palette.
  void cycle_brush(int places);
  void take_tool(Tool taken);
  void cycle_mirror();

  void paint();
  // False if no piece has the glyph.
  bool type(char32_t glyph);
  void start_typing();
  // As `type`, but a glyph gives the same piece whatever it lands on, and a space gives floor.
  bool overtype(char32_t glyph);
  // Turns the creature under the cursor, or else the brush.
  void turn();
  void toggle_pen();
  void lift_pen();
  // The selection, or else the cell at the cursor.
  void erase_here();
  void add_start();
  void replace_alike();

  // The two ends of a drag, at the cursor. A tool that needs one cell acts at the first.
  void begin_drag();
  void end_drag();
  // Whichever of those comes next.
  void use_tool();
  // The same for a pointer, which holds the brush down as it moves.
  void press();
  void drag(Point cell);
  // Gives up the drag, or else the selection. False if there was neither.
  bool let_go();
  std::vector<Point> dragged_cells(Point from) const;
  // The selection and the board as they would be if the drag ended now.
  std::optional<Area> dragged_selection() const;
  Scene scene(Area window) const;

  // Ends a selection that is still being dragged, and says so if there is none.
  std::optional<Area> needed_selection();
  // False if nothing is selected.
  bool copy();
  void paste_clipboard();
  void transform(Transform how);
  // Puts the rows at the cursor, on a board grown to hold them. Throws InputError.
  void paste_rows(std::string_view text);

  Draft& draft;
  Paragraph& message;
  Point cursor{};
  Piece brush{Tile::Wall};
  // Names a creature or item that has no glyph.
  std::string brush_kind{};
  Tool tool = Tool::Brush;
  Mirror mirror = Mirror::Off;
  bool pen_down = false;
  // While rows are being typed: the column that a new one starts in.
  std::optional<int> typing_margin{};
  // Where a drag began. One that began inside the selection moves it.
  std::optional<Point> anchor{};
  std::optional<Area> selection{};
  std::optional<Board> clipboard{};
};

}  // namespace grotto::edit

#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "edit/easel.hpp"

namespace grotto::edit {

// What an author can ask for, with nothing more to say. One that has no meaning on a screen does nothing
// there.
enum class Command : std::uint8_t {
  // On both screens.
  Save,
  Leave,
  // Gives up the typing, the drag or the selection. With none of those, it leaves.
  Cancel,
  // Lowers or lifts the pen, starts the next typed row, ends a zone, or opens the selected stage.
  Accept,
  Undo,
  Redo,
  // Of a board: the selection, or the cell's topmost thing. In the list: the stage.
  Erase,
  // The same, but while rows are typed it steps back first.
  EraseBack,
  Form,
  Playtest,
  Verdict,
  Discarded,

  // On a board.
  UseTool,
  NextPiece,
  PreviousPiece,
  ChoosePiece,
  ChooseGlyph,
  Pick,
  Turn,
  TypeRows,
  ReplaceAlike,
  AddStart,
  Mirror,
  Copy,
  Cut,
  Paste,
  Resize,
  MoveEdge,
  Preset,
  Setting,
  Name,
  ChoosePlace,
  Fixture,
  StartFrom,
  Borders,
  Overlay,
  NextMark,
  Watch,
  PlaytestHere,
  Proof,

  // In the list of stages.
  NewStage,
  AddStages,
  MoveStageUp,
  MoveStageDown,
  TakeStageOut,
};

// Moves the cursor, or the selection in the list of stages. A lowered pen paints every cell on the way.
struct Move {
  Direction direction;
  int cells = 1;
};

// Paints the piece that has this glyph.
struct Type {
  char32_t glyph;
};

// Rows of glyphs from outside the editor.
struct PasteRows {
  std::string text;
};

// A mouse, a pen or a finger on the board. A cell beyond the edge counts as the nearest one.
struct Pointer {
  enum class Kind : std::uint8_t { Down, Drag, Up, Pick, Hover };

  Kind kind;
  Point cell{};
};

// Selects the stage, or opens it if it is already selected.
struct PointAtStage {
  std::size_t index;
};

// A Tool or a Swatch is taken in hand, and a Transform acts on the selection.
using Input = std::variant<Command, Move, Type, PasteRows, Pointer, PointAtStage, Tool, Swatch, Transform>;

}  // namespace grotto::edit

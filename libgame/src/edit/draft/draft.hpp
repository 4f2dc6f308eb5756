#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "model/board.hpp"

namespace grotto {

// A board being edited, with its whole history. Changes gather into one undo step until `end_step`.
class Draft {
 public:
  explicit Draft(Board board) : board_(board), saved_(std::move(board)) {}

  const Board& board() const { return board_; }
  // Grows with every change, undoing included.
  std::uint64_t revision() const { return revision_; }

  // A point off the board is ignored.
  void put(Point at, Piece piece);
  // The piece to put for a stack. Asking for it changes nothing that undo could take back.
  Piece piece_for(const Stack& stack, Direction facing = Direction::Up) {
    return grotto::piece_for(board_, stack, facing);
  }
  // Keeps only what differs, so a step costs what it changed.
  void become(const Board& next);
  void end_step();
  // Takes in a newer version of the saved board as one step, and keeps what has been edited here.
  void take_in(const Board& saved);

  // False if there was nothing to take back or do again.
  bool undo();
  bool redo();
  // Where the last undo or redo ended, if it changed only cells.
  std::optional<Point> place_revisited() const { return place_revisited_; }

  bool modified() const { return board_ != saved_; }
  void mark_saved() { saved_ = board_; }

 private:
  struct CellChange {
    Point at;
    Piece piece;
  };
  // A change holds the value that the board does not, so applying it again reverses it.
  // A size crops or pads with floor; a board stands for everything but its grid.
  using Change = std::variant<CellChange, Size, std::unique_ptr<Board>>;
  using UndoStep = std::vector<Change>;

  void record(Change change);
  void apply(Change& change);
  bool replay(std::vector<UndoStep>& from, std::vector<UndoStep>& to);

  Board board_;
  Board saved_;
  std::uint64_t revision_ = 0;
  std::optional<Point> place_revisited_;
  UndoStep open_step_;
  std::vector<UndoStep> done_;
  std::vector<UndoStep> undone_;
};

}  // namespace grotto

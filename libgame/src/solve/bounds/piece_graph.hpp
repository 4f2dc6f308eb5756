#pragma once

#include <optional>
#include <vector>
#include "solve/bounds/delivery.hpp"

namespace grotto {

// Every move that the pieces of a delivery might ever make, read from the rules and the walls. It errs only
// toward "they might", so a piece that it calls dead or frozen surely is.
class PieceGraph {
 public:
  // None where the board can be won without its conditions, or the rules do too much to follow.
  static std::vector<PieceGraph> all_of(const Stage& stage, const BoardState& state);

  // The fewest moves of a cell that could finish the delivery. Nothing if it can never be finished.
  std::optional<int> least_moves(const BoardState& state);
  // After `least_moves` has said never: the pieces that are of no more use.
  const std::vector<CellIndex>& lost_pieces() const { return lost_; }
  // Whether a step moves at most one of the pieces, by one cell.
  bool moves_one_at_a_time() const { return one_at_a_time_; }
  const Delivery& delivery() const { return delivery_; }

  struct Edge {
    CellIndex to = 0;
    // A cell that has to hold another object, such as the hero who pushes. 0 if there is none.
    CellIndex helper = 0;
  };
  using Edges = std::vector<std::vector<Edge>>;

 private:
  static constexpr int kDead = -1;

  PieceGraph(const Stage& stage, const BoardState& state, Delivery delivery, const std::vector<bool>& walls);
  void measure_distances();
  void find_frozen();

  Delivery delivery_;
  std::vector<Thing> keys_;
  Edges edges_;
  // To the nearest target.
  std::vector<int> distances_;
  bool one_at_a_time_ = false;
  bool pieces_last_ = false;

  std::vector<CellIndex> pieces_;
  std::vector<CellIndex> lost_;
  std::vector<std::uint8_t> is_frozen_;
  std::vector<int> live_distances_;
};

}  // namespace grotto

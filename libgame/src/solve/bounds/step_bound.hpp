#pragma once

#include <optional>
#include <vector>
#include "solve/bounds/piece_graph.hpp"
#include "solve/problem.hpp"

namespace grotto {

// What lets an exhaustive search leave positions out and still prove something.
class StepBound {
 public:
  // It holds for the states that can follow the problem's start.
  explicit StepBound(const Problem& problem);

  // No win takes fewer steps. Nothing if there is none.
  std::optional<int> least_steps(const BoardState& state);
  // As of the last such call: how far the pieces of all deliveries still have to go, if there are any.
  std::optional<int> moves_of_pieces() const {
    return graphs_.empty() ? std::nullopt : std::optional(moves_of_pieces_);
  }

 private:
  void measure_exit_distances(const BoardState& start);
  int steps_to_exit(const BoardState& state) const;

  const Stage& stage_;
  std::vector<PieceGraph> graphs_;
  // By cell, round the walls that last and straight through them. Empty if neither bounds anything.
  std::vector<int> walking_;
  std::vector<int> jumping_;
  int moves_of_pieces_ = 0;
};

}  // namespace grotto

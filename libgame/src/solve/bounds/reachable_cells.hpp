#pragma once

#include <limits>
#include <vector>

#include "base/grid.hpp"
#include "sim/stage.hpp"

namespace grotto {

// What is taken to stand for ever. Border always does.
struct Barriers {
  bool walls = true;
  bool traps = true;
  // Locked doors, which count as walls.
  std::vector<Point> doors{};
};

// Every cell that the hero might ever stand on, if all that can move or vanish got out of the way.
class ReachableCells {
 public:
  // `teleports` is the most that the hero can have without the charges that lie on this board.
  ReachableCells(const Stage& stage, const BoardState& state, Barriers barriers, int teleports);

  bool contains(Point p) const { return distance(p) != kBeyond; }
  // Whether `distance` is a lower bound on steps. Teleports and the way back spoil it.
  bool knows_distances() const { return walked_only_; }
  int distance(Point p) const { return distances_[p]; }

 private:
  static constexpr int kBeyond = std::numeric_limits<int>::max();

  void enter(Point p, int distance);
  void jump_from(Point origin);

  const Stage& stage_;
  const Terrain& terrain_;
  Barriers barriers_;
  Grid<int> distances_;
  std::vector<Point> queue_;
  int charges_ = 0;
  bool walked_only_ = true;
};

}  // namespace grotto

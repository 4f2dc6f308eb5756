#pragma once

#include <vector>
#include "solve/planner/piece_model.hpp"

namespace grotto {

// What can be told of a kind's targets before any search.
struct TargetPlan {
  static constexpr std::uint16_t kUnreachable = 1000;
  static constexpr std::uint8_t kNoTarget = 255;

  TargetPlan(const PieceModel& model, const PieceKind& kind);

  // In moves of a lone piece, to the target of that index.
  int distance(Spot from, std::size_t target) const { return distances[from * target_count + target]; }

  std::size_t target_count = 0;
  std::vector<std::uint16_t> distances;
  // By spot: a piece that is needed must never go there.
  std::vector<std::uint8_t> is_dead;
  // By spot. The targets of a rank can be filled in any order, but would be in the way of those before.
  std::vector<std::uint8_t> ranks;
  // How many targets each rank has.
  std::vector<int> rank_sizes;
};

}  // namespace grotto

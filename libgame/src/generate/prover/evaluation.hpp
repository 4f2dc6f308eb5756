#pragma once

#include <array>
#include <bitset>
#include <utility>
#include <vector>

#include "sim/stage.hpp"

namespace grotto::prover {

// In steps of walking: what a piece of loot is worth.
inline constexpr int kLootWorth = 24;

struct Evaluation {
  // How much is left to achieve; lower is better.
  int shortfall = 0;
  // Equal for positions that have achieved the same.
  std::uint64_t milestone = 0;
  // Steps that it would cost to get on, at a guess, and the directions that lead there.
  int distance = 0;
  std::uint8_t ways = 0;
};

// Ranks the positions of a search.
class Evaluator {
 public:
  Evaluator(const Stage& stage, const BoardState& start);

  Evaluation evaluate(const BoardState& state);
  // Cells looked at since this was last asked.
  std::int64_t take_work() { return std::exchange(work_, 0); }

 private:
  using TileSet = std::bitset<kTileCount>;
  // How far the hero is from something, as the board stands, counting obstacles as long detours.
  struct DistanceEstimate {
    int distance = 0;
    // Bit d is set if a cheapest way starts in Direction d.
    std::uint8_t ways = 0;
    // Only a few cells are open to the hero, and none holds what is sought.
    bool is_shut_in = false;
  };
  struct Visit {
    std::uint32_t search = 0;
    std::uint16_t distance = 0;
    std::uint8_t ways = 0;
  };

  static constexpr std::size_t kBuckets = 32;

  int toll(const Terrain& terrain, CellIndex to, Direction direction) const;
  DistanceEstimate find(const BoardState& state, TileSet sought);

  const Stage& stage_;
  std::array<std::uint8_t, kTileCount> tolls_{};
  std::vector<Visit> visits_;
  std::array<std::vector<CellIndex>, kBuckets> buckets_;
  std::uint32_t search_ = 0;
  std::int64_t work_ = 0;
};

}  // namespace grotto::prover

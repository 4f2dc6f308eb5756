#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <utility>
#include <vector>

#include "sim/stage.hpp"
#include "solve/skill.hpp"

namespace grotto {

class TileSet {
 public:
  void add(Tile tile) { bits_.set(to_index(tile)); }
  bool contains(Tile tile) const { return bits_[to_index(tile)]; }
  bool empty() const { return bits_.none(); }

 private:
  std::bitset<kTileCount> bits_;
};

// How far the hero is from something, as the board stands, counting obstacles as long detours.
struct DistanceEstimate {
  int distance = 0;
  // Bit d is set if a cheapest way starts in Direction d.
  std::uint8_t ways = 0;
  // Only a few cells are open to the hero, and none holds what is sought.
  bool is_shut_in = false;
};

// Guides a search by guessing. No proof depends on it, but the generator does: see Skill.
class DistanceHeuristic {
 public:
  DistanceHeuristic(const Stage& stage, const BoardState& start, Skill skill = Skill::Full);

  DistanceEstimate find(const BoardState& state, TileSet sought);
  // Cells looked at since this was last asked.
  std::int64_t take_work() { return std::exchange(work_, 0); }

 private:
  struct Visit {
    std::uint32_t search = 0;
    std::uint16_t distance = 0;
    std::uint8_t ways = 0;
  };

  static constexpr std::size_t kBuckets = 32;

  int toll(const Terrain& terrain, CellIndex to, Direction direction) const;

  const Stage& stage_;
  Skill skill_;
  std::array<std::uint8_t, kTileCount> tolls_{};
  std::vector<Visit> visits_;
  std::array<std::vector<CellIndex>, kBuckets> buckets_;
  std::uint32_t search_ = 0;
  std::int64_t work_ = 0;
};

}  // namespace grotto

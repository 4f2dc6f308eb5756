#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sim/terrain.hpp"

namespace grotto {

// Eight-way distances to the nearest target, flooded 64 cells at a time and only as far as anyone asks.
// Neighbours differ by at most one step, so the distance modulo 3 is enough to tell which way is closer.
class ChaseField {
 public:
  // Bit d is set for Direction d.
  using Directions = std::uint8_t;

  void reset(const Terrain& terrain);
  void add_target(Point target);

  // The directions in which a shortest path leaves `from`. None if there is no path.
  Directions ways_closer(const Terrain& terrain, Point from);

 private:
  struct Word {
    std::uint64_t reached = 0;
    std::uint64_t frontier = 0;
    std::array<std::uint64_t, 3> ring{};
  };

  struct Front {
    int word = 0;
    std::uint64_t bits = 0;
  };

  void advance(const std::uint64_t* open);
  unsigned three_cells(std::size_t ring, int word, int bit) const;

  int words_per_row_ = 0;
  int distance_ = 0;
  int first_used_ = 0;
  int last_used_ = -1;
  std::vector<Word> words_;
  std::vector<Front> fronts_;
  std::vector<int> grown_;
  std::size_t front_count_ = 0;
};

}  // namespace grotto

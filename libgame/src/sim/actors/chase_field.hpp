#pragma once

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
  struct Front {
    int word = 0;
    std::uint64_t bits = 0;
  };

  // Each reaches the cells one step further out, and is false if there are none.
  [[gnu::noinline]] bool sweep_rows(const std::uint64_t* open);
  [[gnu::noinline]] bool advance_fronts(const std::uint64_t* open);

  std::uint64_t* ring(int distance) { return &rings_[to_index(distance % 3) * words_]; }

  int words_per_row_ = 0;
  std::size_t words_ = 0;
  // A small board is swept whole, which the compiler vectorises. A large one keeps a list of its fronts.
  bool sweeps_ = false;
  bool is_growing_ = false;
  int distance_ = 0;
  // The words that hold targets.
  int first_target_ = 0;
  int last_target_ = -1;
  // Three planes: the cells reached at each distance modulo 3.
  std::vector<std::uint64_t> rings_;
  std::vector<Front> fronts_;
  std::vector<Front> next_fronts_;
};

}  // namespace grotto

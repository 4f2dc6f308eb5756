#pragma once

#include <memory>
#include <vector>
#include "sim/state.hpp"

namespace grotto {

// A state as its differences from another of the same board, so that a search can keep a great many.
class PackedState {
 public:
  PackedState(const BoardState& state, const BoardState& origin);

  void unpack(const BoardState& origin, BoardState& state) const;
  // The layers of cells that differ, as they are here.
  std::span<const Layers::Write> changes() const { return changes_; }
  // About what it takes, and the same on every machine.
  std::size_t bytes() const { return bytes_; }

 private:
  struct Encounter {
    std::vector<Character> characters;
    std::vector<Pile> piles;
    std::vector<int> rare_tallies;
  };

  BoardCounters counters_;
  std::vector<Layers::Write> changes_;
  std::vector<Creature> creatures_;
  // Null if it is the origin's.
  std::unique_ptr<const Encounter> encounter_;
  std::size_t bytes_ = 0;
};

}  // namespace grotto

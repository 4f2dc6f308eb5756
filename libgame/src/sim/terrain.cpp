#include "sim/terrain.hpp"

#include <algorithm>

namespace grotto {

Terrain::Terrain(Size size, bool gravity, bool chasers)
    : size_(size),
      wakes_(gravity ? Trait::Restless | Trait::Loose : Trait::Restless),
      has_chasers_(chasers),
      cells_(slot((size.width + 2) * (size.height + 2)), Cell{Tile::Border}),
      prowlable_(chasers ? slot(words_per_row() * (size.height + 2)) : 0),
      awake_(static_cast<std::uint32_t>(cells_.size())),
      changed_blocks_(static_cast<std::uint32_t>(cells_.size()) / kBlock + 1) {
  for (const Direction direction : kDirections)
    offsets_[slot(direction)] = delta(direction).y * stride() + delta(direction).x;
}

void Terrain::note_changed(std::uint32_t block) { changed_blocks_.insert(block); }

void Terrain::wake_loose_around(CellIndex at) {
  const auto wake_row = [&](CellIndex middle) {
    for (const CellIndex beside : {middle - 1, middle, middle + 1}) {
      if (has(top(beside), Trait::Loose)) stay_awake(beside);
    }
  };
  wake_row(at - stride());
  wake_row(at);
  // Only a balloon minds what is above it.
  if (count(Tile::Balloon) > 0) wake_row(at + stride());
}

void Terrain::flip_prowlable(CellIndex at) {
  const int x = at % stride();
  prowlable_[slot(at / stride() * words_per_row() + x / 64)] ^= std::uint64_t{1} << slot(x % 64);
}

void Terrain::revert_to(const Terrain& origin) {
  changed_blocks_.for_each([&](std::uint32_t block) {
    const std::size_t first = std::size_t{block} * kBlock;
    std::copy_n(&origin.cells_[first], std::min<std::size_t>(kBlock, cells_.size() - first), &cells_[first]);
  });
  changed_blocks_.assign_sparsely(origin.changed_blocks_);
  awake_.assign_sparsely(origin.awake_);
  prowlable_ = origin.prowlable_;
  census_ = origin.census_;
  digest_ = origin.digest_;
}

std::size_t Terrain::bytes() const {
  return cells_.size() * sizeof(Cell) + prowlable_.size() * sizeof(std::uint64_t) + awake_.bytes() +
         changed_blocks_.bytes();
}

}  // namespace grotto

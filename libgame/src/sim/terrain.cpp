#include "sim/terrain.hpp"

#include <algorithm>

#include "base/hash.hpp"

namespace grotto {

Terrain::Terrain(Size size, bool gravity, bool chasers)
    : size_(size),
      wakes_(gravity ? Trait::Restless | Trait::Loose : Trait::Restless),
      cells_(slot((size.width + 2) * (size.height + 2)), Cell{Tile::Border}),
      prowlable_(chasers ? slot(words_per_row() * (size.height + 2)) : 0),
      awake_(static_cast<std::uint32_t>(cells_.size())),
      changed_blocks_(static_cast<std::uint32_t>(cells_.size()) / kBlock + 1) {
  for (const Direction direction : kDirections)
    offsets_[slot(direction)] = delta(direction).y * stride() + delta(direction).x;
}

std::uint64_t Terrain::digest_of(CellIndex at, Cell cell) { return mix(slot(at) << 32U | cell.packed()); }

void Terrain::put(CellIndex at, Cell cell) {
  const Cell old = cells_[slot(at)];
  cells_[slot(at)] = cell;
  digest_ += digest_of(at, cell) - digest_of(at, old);
  --census_[slot(old.top)];
  --census_[slot(old.ground)];
  ++census_[slot(cell.top)];
  ++census_[slot(cell.ground)];
  changed_blocks_.insert(static_cast<std::uint32_t>(at) / kBlock);
  if (has(cell.top, wakes_)) awake_.insert(static_cast<std::uint32_t>(at));
  if (cell.top == old.top) return;

  // A piece at rest can only be set going by a gap opening beside it, or by its support turning round.
  if (wakes_ != Trait::Restless && (cell.top == Tile::Floor || has(cell.top, Trait::Round)))
    wake_loose_around(at);
  if (!prowlable_.empty() && has(cell.top, Trait::Prowlable) != has(old.top, Trait::Prowlable))
    flip_prowlable(at);
}

void Terrain::wake_loose_around(CellIndex at) {
#pragma GCC unroll 8
  for (const CellIndex offset : offsets_) {
    if (has(top(at + offset), Trait::Loose)) awake_.insert(static_cast<std::uint32_t>(at + offset));
  }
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

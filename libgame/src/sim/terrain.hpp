#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/geometry.hpp"
#include "base/hash.hpp"
#include "base/sparse_bits.hpp"
#include "sim/cell.hpp"

namespace grotto {

// The cells of a board in play, with everything that is derived from them. Cells change only through
// `put` and `restate`, so nothing derived can go stale.
class Terrain {
 public:
  Terrain() = default;
  // All border. Only with gravity does a write wake loose pieces; only with chasers is their map kept.
  Terrain(Size size, bool gravity, bool chasers);

  Size size() const { return size_; }
  CellIndex stride() const { return size_.width + 2; }
  CellIndex cell_count() const { return static_cast<CellIndex>(cells_.size()); }
  CellIndex index_of(Point p) const { return (p.y + 1) * stride() + p.x + 1; }
  Point point_of(CellIndex at) const { return {at % stride() - 1, at / stride() - 1}; }
  CellIndex offset(Direction direction) const { return offsets_[slot(direction)]; }

  Cell operator[](CellIndex at) const { return cells_[slot(at)]; }
  Tile top(CellIndex at) const { return cells_[slot(at)].top; }
  bool empty(CellIndex at) const { return top(at) == Tile::Floor; }

  void put(CellIndex at, Cell cell);
  // A quicker `put` for an active piece that only changes its marks, facing or age.
  void restate(CellIndex at, Cell piece);

  // How many there are, on top or underfoot. Not meaningful for floor and border.
  int count(Tile tile) const { return census_[slot(tile)]; }
  std::uint64_t digest() const { return digest_; }

  // Every cell whose turn could change something is awake. Others may be.
  const SparseBits& awake() const { return awake_; }
  void let_sleep(CellIndex at) { awake_.erase(static_cast<std::uint32_t>(at)); }
  [[gnu::always_inline]] void stay_awake(CellIndex at) { awake_.insert(static_cast<std::uint32_t>(at)); }

  // One bit for each cell that a monster's path may cross, in rows of whole words, ring included.
  const std::vector<std::uint64_t>& prowlable() const { return prowlable_; }
  int words_per_row() const { return (stride() + 63) / 64; }

  // Becomes `origin` again at the cost of what changed. This must be a copy of it, made since its last write.
  void revert_to(const Terrain& origin);
  void forget_changes() { changed_blocks_.clear(); }

  std::size_t bytes() const;

 private:
  static constexpr std::uint32_t kBlock = 64;

  Cell replace(CellIndex at, Cell cell);

  void note_changed(std::uint32_t block);
  void wake_loose_around(CellIndex at);
  void flip_prowlable(CellIndex at);

  Size size_;
  Trait wakes_ = Trait::Restless;
  bool has_chasers_ = false;
  std::uint64_t digest_ = 0;
  std::array<CellIndex, 8> offsets_{};
  std::array<std::int32_t, kTileCount> census_{};
  std::vector<Cell> cells_;
  std::vector<std::uint64_t> prowlable_;
  SparseBits awake_;
  SparseBits changed_blocks_;
};

// The digest is the sum over all cells of a random weight for the place, times a number for the content.
[[gnu::always_inline]] inline Cell Terrain::replace(CellIndex at, Cell cell) {
  const auto index = static_cast<std::uint32_t>(at);
  const auto number = [](Cell content) -> std::uint64_t {
    return content.packed() ^ content.packed() >> 16U;
  };
  const Cell old = std::exchange(cells_[index], cell);
  digest_ += mix(index) * (number(cell) - number(old));
  if (!changed_blocks_.contains(index / kBlock)) note_changed(index / kBlock);
  return old;
}

[[gnu::always_inline]] inline void Terrain::restate(CellIndex at, Cell piece) {
  replace(at, piece);
  stay_awake(at);
}

// Inlined, most of its tests fold away, since the caller knows the tile. Left to itself, the compiler stops
// inlining as the unit grows.
[[gnu::always_inline]] inline void Terrain::put(CellIndex at, Cell cell) {
  const Cell old = replace(at, cell);
  const Trait traits = kTileTraits[slot(cell.top)];
  if (overlap(traits, wakes_)) stay_awake(at);
  if (cell.ground != old.ground) {
    --census_[slot(old.ground)];
    ++census_[slot(cell.ground)];
  }
  if (cell.top == old.top) return;
  --census_[slot(old.top)];
  ++census_[slot(cell.top)];

  if (has_chasers_ && overlap(traits, Trait::Prowlable) != has(old.top, Trait::Prowlable)) flip_prowlable(at);
  // A piece at rest can only be set going by a gap opening beside it, or by its support turning round.
  if (wakes_ != Trait::Restless && (cell.top == Tile::Floor || overlap(traits, Trait::Round)))
    wake_loose_around(at);
}

}  // namespace grotto

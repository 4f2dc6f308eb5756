#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include <optional>
#include "base/geometry.hpp"
#include "base/hash.hpp"
#include "base/sparse_bits.hpp"
#include "sim/cell.hpp"
#include "sim/mechanics/layers.hpp"

namespace grotto {

// The cells of a board in play, with everything that is derived from them. Cells change only through
// `put`, `restate` and `shift`, so nothing derived can go stale.
class Terrain {
 public:
  Terrain() = default;
  // All border. Only with gravity does a write wake loose pieces; only with chasers is their map kept.
  Terrain(Size size, bool gravity, bool chasers, std::optional<Layers> layers = std::nullopt);

  Size size() const { return size_; }
  CellIndex stride() const { return size_.width + 2; }
  CellIndex cell_count() const { return static_cast<CellIndex>(cells_.size()); }
  CellIndex index_of(Point p) const { return (p.y + 1) * stride() + p.x + 1; }
  Point point_of(CellIndex at) const { return {at % stride() - 1, at / stride() - 1}; }
  CellIndex offset(Direction direction) const { return offsets_[to_index(direction)]; }

  Cell operator[](CellIndex at) const { return cells_[to_index(at)]; }
  Tile top(CellIndex at) const { return cells_[to_index(at)].top; }
  bool empty(CellIndex at) const { return top(at) == Tile::Floor; }

  bool has_layers() const { return layers_.has_value(); }
  // These two are only for a terrain that has them.
  const Layers& layers() const { return *layers_; }  // NOLINT(bugprone-unchecked-optional-access)
  Layers& layers() { return *layers_; }              // NOLINT(bugprone-unchecked-optional-access)
  Flat flat(CellIndex at) const { return layers_ ? (*layers_)[at] : Flat{}; }
  bool blocks(CellIndex at, Mover mover) const { return layers_ && (*layers_)[at].blocks.contains(mover); }
  bool has_room(CellIndex at, Mover mover) const { return empty(at) && !blocks(at, mover); }

  // For any layer but the object's.
  void put(CellIndex at, LayerId layer, TileId id);
  // Makes a layer of a cell what the write says.
  void restore(Layers::Write old);
  void put(CellIndex at, Cell cell);
  // A quicker `put` for an active piece that only changes its marks, facing or age.
  void restate(CellIndex at, Cell piece);
  // A quicker pair of `put`s for a piece that goes to an empty cell.
  void shift(CellIndex from, CellIndex to, Cell piece);

  // How many there are, on top or underfoot. Not meaningful for floor and border.
  int count(Tile tile) const { return census_[to_index(tile)]; }
  std::uint64_t digest() const { return digest_; }
  // What that would be if the actor on this cell were lifted off it.
  std::uint64_t digest_without_actor(CellIndex at) const {
    return digest_ + mix(to_index(at)) * (number_of({(*this)[at].ground}) - number_of((*this)[at]));
  }

  // Every cell whose turn could change something is awake. Others may be.
  const SparseBits& awake() const { return awake_; }
  void let_sleep(CellIndex at) { awake_.erase(static_cast<std::uint32_t>(at)); }
  [[gnu::always_inline]] void stay_awake(CellIndex at) { awake_.insert(static_cast<std::uint32_t>(at)); }

  // One bit for each cell that a monster's path may cross, in rows of whole words, ring included.
  const std::vector<std::uint64_t>& monster_passable() const { return monster_passable_; }
  int words_per_row() const { return (stride() + 63) / 64; }

  // Becomes `origin` again at the cost of what changed. This must be a copy of it, made since its last write.
  void revert_to(const Terrain& origin);
  void forget_changes();

 private:
  static constexpr std::uint32_t kBlock = 64;

  static std::uint64_t number_of(Cell content) { return content.packed() ^ content.packed() >> 16U; }
  Cell replace(CellIndex at, Cell cell);

  void note_changed(CellIndex at, Cell old);
  void note_in_layers(CellIndex at);
  void revert_layers_to(const Terrain& origin);
  void wake_loose_around(CellIndex at);
  void flip_monster_passable(CellIndex at);

  Size size_;
  Trait wakes_ = Trait::Restless;
  bool put_keeps_monster_map_ = false;
  std::uint64_t digest_ = 0;
  std::array<CellIndex, 8> offsets_{};
  std::array<std::int32_t, kTileCount> census_{};
  std::vector<Cell> cells_;
  std::vector<std::uint64_t> monster_passable_;
  SparseBits awake_;
  SparseBits changed_blocks_;
  std::optional<Layers> layers_;
};

// The digest is the sum over all cells of a random weight for the place, times a number for the content.
[[gnu::always_inline]] inline Cell Terrain::replace(CellIndex at, Cell cell) {
  const auto index = static_cast<std::uint32_t>(at);
  const Cell old = std::exchange(cells_[index], cell);
  digest_ += mix(index) * (number_of(cell) - number_of(old));
  // A board with layers must note every write. It leaves this set empty, so that one test serves both kinds.
  if (!changed_blocks_.contains(index / kBlock)) note_changed(at, old);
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
  const Trait traits = kTileTraits[to_index(cell.top)];
  if (overlap(traits, wakes_)) stay_awake(at);
  if (cell.ground != old.ground) {
    --census_[to_index(old.ground)];
    ++census_[to_index(cell.ground)];
  }
  if (cell.top == old.top) return;
  --census_[to_index(old.top)];
  ++census_[to_index(cell.top)];

  if (put_keeps_monster_map_ &&
      overlap(traits, Trait::MonsterPassable) != has(old.top, Trait::MonsterPassable))
    flip_monster_passable(at);
  // A piece at rest can only be set going by a gap opening beside it, or by its support turning round.
  if (wakes_ != Trait::Restless && (cell.top == Tile::Floor || overlap(traits, Trait::Round)))
    wake_loose_around(at);
}

[[gnu::always_inline]] inline void Terrain::shift(CellIndex from, CellIndex to, Cell piece) {
  const Trait traits = kTileTraits[to_index(piece.top)];
  replace(from, {});
  replace(to, piece);
  if (overlap(traits, wakes_)) stay_awake(to);
  if (put_keeps_monster_map_ && !overlap(traits, Trait::MonsterPassable)) {
    flip_monster_passable(from);
    flip_monster_passable(to);
  }
  if (wakes_ == Trait::Restless) return;
  wake_loose_around(from);
  if (overlap(traits, Trait::Round)) wake_loose_around(to);
}

}  // namespace grotto

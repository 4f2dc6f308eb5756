#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>
#include "base/geometry.hpp"
#include "base/hash.hpp"
#include "base/sparse_bits.hpp"
#include "model/catalog.hpp"
#include "sim/cell.hpp"

namespace grotto {

// A view of all that a cell holds but its object.
struct Flat {
  // By layer, with nothing for the object's. Empty on a board without layers.
  std::span<const TileId> tiles{};
  // Whom those tiles keep out.
  EnumSet<Mover> blocks{};
  bool is_beyond_edge = false;

  TileId on(LayerId layer) const { return tiles.empty() ? TileId::None : tiles[to_index(layer)]; }
  bool empty() const {
    return std::all_of(tiles.begin(), tiles.end(), [](TileId id) { return id == TileId::None; });
  }
  // A number that seldom is the same for other tiles.
  std::uint64_t key() const {
    std::uint64_t key = to_index(on(LayerId::Ground)) << 8U | to_index(on(LayerId::Mark));
    for (std::size_t layer = kLayerNames.size(); layer < tiles.size(); ++layer)
      key += tiles[layer] == TileId::None ? 0 : mix(paired(layer, tiles[layer]));
    return key;
  }
};

// What a thing is counted and found under. All creatures share one, and so do all items.
constexpr Thing index_key(Thing thing) {
  return to_index(thing) < kFirstCreatureThing ? thing : thing_of(tile_of(thing));
}
constexpr Thing index_key(Cell cell) {
  return is_own(cell.top) ? thing_of(cell.own_id()) : thing_of(cell.top);
}

// The part of a terrain that only a board with tiles or mechanics of its own has. Terrain keeps it up to
// date.
class Layers {
 public:
  static constexpr CellIndex kNowhere = std::numeric_limits<CellIndex>::max();

  // What one layer of a cell holds, or held before a write: `cell` for the object, and else `tile`.
  struct Write {
    CellIndex at = 0;
    Cell cell{};
    LayerId layer = LayerId::Object;
    TileId tile = TileId::None;
  };

  // Only the `indexed` keys can be found by `next`. Floor and border cannot be among them.
  Layers(Size size, const Catalog& catalog, std::span<const Thing> indexed);

  // How many layers there are, the object's included.
  std::size_t depth() const { return depth_; }
  TileId on(CellIndex at, LayerId layer) const { return tiles_[to_index(at) * depth_ + to_index(layer)]; }
  // Of `count` cells in a row.
  std::span<const TileId> tiles(CellIndex at, std::size_t count = 1) const {
    return {&tiles_[to_index(at) * depth_], count * depth_};
  }
  Flat operator[](CellIndex at) const {
    return {tiles(at), footings_[to_index(at)].blocks, footings_[to_index(at)].is_beyond_edge};
  }
  // Whether another state of the same board surely differs from this one only in its objects.
  bool has_flats_of(const Layers& other) const { return flats_digest_ == other.flats_digest_; }
  // Not meaningful for floor and border.
  int count(Thing key) const { return keys_[to_index(key)].count; }

  // The first cell from `from` on that holds it, or kNowhere.
  CellIndex next(Thing key, CellIndex from) const {
    const std::uint32_t base = keys_[to_index(key)].base;
    const std::uint32_t found = places_.next(base + static_cast<std::uint32_t>(from)) - base;
    return found < footings_.size() ? static_cast<CellIndex>(found) : kNowhere;
  }

  // The journal serves to take a round back, and to tell where a rule may have something new to do.
  std::span<const Write> journal() const { return journal_; }
  // Whether it goes back to the start of the last step in which every rule ran until it settled.
  bool journal_covers_last_step() const { return covers_last_step_; }
  void start_journal() { is_journalling_ = true; }
  void stop_journal() {
    is_journalling_ = covers_last_step_ = false;
    journal_.clear();
  }
  // Drops what came before the step that began at this length.
  void keep_last_step(std::size_t length);
  void note(const Write& old) {
    if (is_journalling_) journal_.push_back(old);
  }

  // Whether the win conditions were found unmet, and no indexed thing has come or gone since.
  bool is_known_unmet() const { return is_known_unmet_; }
  void note_unmet() { is_known_unmet_ = true; }

  std::size_t bytes() const {
    return 2 * (depth_ - 1) * footings_.size() + indexed_bits_ / 8 + 12 * keys_.size();
  }

 private:
  friend class Terrain;

  static constexpr std::uint32_t kNotIndexed = std::numeric_limits<std::uint32_t>::max();

  struct Key {
    int count = 0;
    // Where its cells begin in `places_`.
    std::uint32_t base = kNotIndexed;
    EnumSet<Mover> blocks;
  };

  struct Footing {
    EnumSet<Mover> blocks{};
    bool is_beyond_edge = false;
  };

  void exchange(CellIndex at, Thing gone, Thing come);
  void put(CellIndex at, LayerId layer, TileId id);

  std::size_t depth_;
  // Cell after cell, and for each its layers by id.
  std::vector<TileId> tiles_;
  std::vector<Footing> footings_;
  std::uint64_t flats_digest_ = 0;
  std::vector<Key> keys_;
  std::uint32_t indexed_bits_ = 0;
  SparseBits places_;
  SparseBits changed_blocks_;
  std::vector<Write> journal_;
  bool is_journalling_ = false;
  bool covers_last_step_ = false;
  bool is_known_unmet_ = false;
};

}  // namespace grotto

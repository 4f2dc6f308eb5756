#include "sim/mechanics/layers.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include "base/grid.hpp"

namespace grotto {

Layers::Layers(Size size, std::span<const OwnTile> tiles, std::span<const Thing> indexed)
    : flats_(to_index((size.width + 2) * (size.height + 2)), Flat{.is_beyond_edge = true}),
      keys_(kTiles.size() + tiles.size()) {
  for_each_point(size, [&](Point p) { flats_[to_index((p.y + 1) * (size.width + 2) + p.x + 1)] = {}; });
  for (std::size_t index = 0; index < tiles.size(); ++index)
    keys_[kTiles.size() + index].blocks = tiles[index].blocks;
  for (const Thing key : indexed) {
    keys_[to_index(key)].base = indexed_bits_;
    indexed_bits_ += static_cast<std::uint32_t>(flats_.size());
  }
  places_ = SparseBits(indexed_bits_);
}

void Layers::keep_last_step(std::size_t length) {
  journal_.erase(journal_.begin(), journal_.begin() + static_cast<std::ptrdiff_t>(length));
  covers_last_step_ = true;
}

void Layers::exchange(CellIndex at, Thing gone, Thing come) {
  if (gone == come) return;
  Key& old_key = keys_[to_index(gone)];
  Key& new_key = keys_[to_index(come)];
  --old_key.count;
  ++new_key.count;
  if (old_key.base == kNotIndexed && new_key.base == kNotIndexed) return;
  is_known_unmet_ = false;
  if (old_key.base != kNotIndexed) places_.erase(old_key.base + static_cast<std::uint32_t>(at));
  if (new_key.base != kNotIndexed) places_.insert(new_key.base + static_cast<std::uint32_t>(at));
}

void Layers::put(CellIndex at, LayerId layer, TileId id) {
  Flat& flat = flats_[to_index(at)];
  exchange(at, thing_of(std::exchange(layer == LayerId::Ground ? flat.ground : flat.mark, id)), thing_of(id));
  flat.blocks = keys_[to_index(thing_of(flat.ground))].blocks;
  flat.blocks.add(keys_[to_index(thing_of(flat.mark))].blocks);
}

}  // namespace grotto

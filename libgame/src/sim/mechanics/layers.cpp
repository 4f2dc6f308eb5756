#include "sim/mechanics/layers.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include "base/grid.hpp"

namespace grotto {

Layers::Layers(Size size, const Catalog& catalog, std::span<const Thing> indexed)
    : depth_(catalog.layers.size()),
      tiles_(to_index((size.width + 2) * (size.height + 2)) * depth_),
      footings_(tiles_.size() / depth_, Footing{.is_beyond_edge = true}),
      keys_(kTiles.size() + catalog.tiles.size()) {
  for_each_point(size, [&](Point p) { footings_[to_index((p.y + 1) * (size.width + 2) + p.x + 1)] = {}; });
  for (const OwnTile& tile : catalog.tiles)
    keys_[to_index(thing_of(catalog.id_of(tile)))].blocks = tile.blocks;
  for (const Thing key : indexed) {
    keys_[to_index(key)].base = indexed_bits_;
    indexed_bits_ += static_cast<std::uint32_t>(footings_.size());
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
  exchange(at, thing_of(std::exchange(tiles_[to_index(at) * depth_ + to_index(layer)], id)), thing_of(id));
  EnumSet<Mover> blocks;
  for (const TileId tile : tiles(at)) blocks.add(keys_[to_index(thing_of(tile))].blocks);
  footings_[to_index(at)].blocks = blocks;
}

}  // namespace grotto

#include "sim/terrain.hpp"

#include <algorithm>
#include <utility>

namespace grotto {

Terrain::Terrain(Size size, bool gravity, bool chasers, std::optional<Layers> layers)
    : size_(size),
      wakes_(gravity ? Trait::Restless | Trait::Loose : Trait::Restless),
      put_keeps_monster_map_(chasers && !layers),
      cells_(to_index((size.width + 2) * (size.height + 2)), Cell{Tile::Border}),
      monster_passable_(chasers ? to_index(words_per_row() * (size.height + 2)) : 0),
      awake_(static_cast<std::uint32_t>(cells_.size())),
      changed_blocks_(static_cast<std::uint32_t>(cells_.size()) / kBlock + 1),
      layers_(std::move(layers)) {
  if (layers_) layers_->changed_blocks_ = changed_blocks_;
  for (const Direction direction : kDirections)
    offsets_[to_index(direction)] = delta(direction).y * stride() + delta(direction).x;
}

void Terrain::note_changed(CellIndex at, Cell old) {
  if (!layers_) return changed_blocks_.insert(static_cast<std::uint32_t>(at) / kBlock);
  layers_->note({at, old});
  layers_->exchange(at, index_key(old), index_key((*this)[at]));
  note_in_layers(at);
}

void Terrain::note_in_layers(CellIndex at) {
  layers().changed_blocks_.insert(static_cast<std::uint32_t>(at) / kBlock);
  if (monster_passable_.empty()) return;
  // A creature must be able to find its way off ground that it could not enter, and to a hero who is on it.
  const bool is_passable = top(at) == Tile::Monster || top(at) == Tile::Hero ||
                           (has(top(at), Trait::MonsterPassable) && !blocks(at, Mover::Creature));
  const int x = at % stride();
  const std::uint64_t word = monster_passable_[to_index(at / stride() * words_per_row() + x / 64)];
  if (((word >> to_index(x % 64) & 1U) != 0) != is_passable) flip_monster_passable(at);
}

void Terrain::put(CellIndex at, LayerId layer, TileId id) {
  const TileId old = layers().on(at, layer);
  if (old == id) return;
  const bool kept_pieces_out = blocks(at, Mover::Piece);
  layers().note({at, {}, layer, old});
  layers().put(at, layer, id);
  const std::uint64_t change =
      mix(paired(to_index(layer) + 1, at)) * (std::uint64_t{to_index(id)} - to_index(old));
  digest_ += change;
  layers().flats_digest_ += change;
  note_in_layers(at);
  if (wakes_ != Trait::Restless && kept_pieces_out) wake_loose_around(at);
}

void Terrain::restore(Layers::Write old) {
  if (old.layer != LayerId::Object) return put(old.at, old.layer, old.tile);
  if ((*this)[old.at] != old.cell) put(old.at, old.cell);
}

void Terrain::forget_changes() {
  changed_blocks_.clear();
  if (layers_) layers_->changed_blocks_.clear();
}

void Terrain::revert_layers_to(const Terrain& origin) {
  Layers& own = layers();
  const Layers& theirs = origin.layers();
  const bool has_same_flats = own.has_flats_of(theirs);
  own.changed_blocks_.for_each([&](std::uint32_t block) {
    const auto first = static_cast<CellIndex>(block * kBlock);
    for (CellIndex at = first; at < std::min(first + CellIndex{kBlock}, cell_count()); ++at) {
      if ((*this)[at] != origin[at]) put(at, origin[at]);
      for (std::size_t layer = 0; !has_same_flats && layer < own.depth(); ++layer)
        put(at, static_cast<LayerId>(layer), theirs.tiles(at)[layer]);
    }
  });
  own.changed_blocks_.assign_sparsely(theirs.changed_blocks_);
  own.journal_ = theirs.journal_;
  own.is_journalling_ = theirs.is_journalling_;
  own.covers_last_step_ = theirs.covers_last_step_;
  awake_.assign_sparsely(origin.awake_);
}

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

void Terrain::flip_monster_passable(CellIndex at) {
  const int x = at % stride();
  monster_passable_[to_index(at / stride() * words_per_row() + x / 64)] ^= std::uint64_t{1}
                                                                           << to_index(x % 64);
}

void Terrain::revert_to(const Terrain& origin) {
  if (layers_) return revert_layers_to(origin);
  changed_blocks_.for_each([&](std::uint32_t block) {
    const std::size_t first = std::size_t{block} * kBlock;
    std::copy_n(&origin.cells_[first], std::min<std::size_t>(kBlock, cells_.size() - first), &cells_[first]);
  });
  changed_blocks_.assign_sparsely(origin.changed_blocks_);
  awake_.assign_sparsely(origin.awake_);
  monster_passable_ = origin.monster_passable_;
  census_ = origin.census_;
  digest_ = origin.digest_;
}

}  // namespace grotto

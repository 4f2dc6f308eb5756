#include "solve/search/packed_state.hpp"
#include <algorithm>

namespace grotto {

namespace {

constexpr CellIndex kCellsToARun = 8;

// Without a branch, so that the compiler takes the cells several at a time.
bool is_same_run(const Terrain& now, const Terrain& then, CellIndex first, bool has_same_flats) {
  std::uint32_t difference = 0;
  for (CellIndex at = first; at < first + kCellsToARun; ++at)
    difference |= now[at].packed() ^ then[at].packed();
  if (difference != 0 || has_same_flats) return difference == 0;
  const std::span<const TileId> ours = now.layers().tiles(first, kCellsToARun);
  const std::span<const TileId> theirs = then.layers().tiles(first, kCellsToARun);
  return std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end());
}

}  // namespace

PackedState::PackedState(const BoardState& state, const BoardState& origin)
    : counters_(state), creatures_(state.creatures) {
  constexpr std::size_t kFixedPart = 360;
  constexpr std::size_t kUsualChanges = 8;
  const Terrain& now = state.terrain;
  const Terrain& then = origin.terrain;
  changes_.reserve(kUsualChanges);
  const bool has_same_flats = !now.has_layers() || now.layers().has_flats_of(then.layers());
  const CellIndex cells = now.cell_count();
  std::size_t changed_cells = 0;
  for (CellIndex first = 0; first < cells; first += kCellsToARun) {
    if (first + kCellsToARun <= cells && is_same_run(now, then, first, has_same_flats)) continue;
    for (CellIndex at = first; at < std::min(cells, first + kCellsToARun); ++at) {
      const std::size_t before = changes_.size();
      if (now[at].packed() != then[at].packed()) changes_.push_back({at, now[at]});
      for (std::size_t number = 0; !has_same_flats && number < now.layers().depth(); ++number) {
        const auto layer = static_cast<LayerId>(number);
        const TileId tile = now.layers().on(at, layer);
        if (tile != then.layers().on(at, layer)) changes_.push_back({at, {}, layer, tile});
      }
      changed_cells += changes_.size() > before ? 1U : 0U;
    }
  }
  bytes_ = kFixedPart + 16 * changed_cells + 36 * creatures_.size();
  if (state.characters == origin.characters && state.piles == origin.piles &&
      state.rare_tallies == origin.rare_tallies)
    return;
  encounter_ =
      std::make_unique<const Encounter>(Encounter{state.characters, state.piles, state.rare_tallies});
  bytes_ += 120 + 12 * state.piles.size() + 4 * state.rare_tallies.size();
  for (const Character& character : state.characters)
    bytes_ += 120 + 16 * character.holdings.size() + 8 * character.kills.size();
}

void PackedState::unpack(const BoardState& origin, BoardState& state) const {
  state = origin;
  static_cast<BoardCounters&>(state) = counters_;
  state.creatures = creatures_;
  for (const Layers::Write& change : changes_) state.terrain.restore(change);
  if (!encounter_) return;
  state.characters = encounter_->characters;
  state.piles = encounter_->piles;
  state.rare_tallies = encounter_->rare_tallies;
}

}  // namespace grotto

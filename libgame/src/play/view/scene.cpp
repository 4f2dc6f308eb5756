#include "play/view/scene.hpp"

#include <algorithm>
#include "sim/actors/creature_facts.hpp"
#include "sim/mechanics/cell_things.hpp"

namespace grotto {
namespace {

CellView placed(CellView seen, const Board& board, Point p) {
  if (const auto found = board.labels.find(p); found != board.labels.end()) seen.label = found->second;
  seen.has_sign = board.signs.contains(p);
  return seen;
}

// A row with no glyph of its own takes the one that this board's legend gives it.
template <typename Row>
CellView catalog_cell(const Board& board, Tile tile, const Row& row) {
  CellView seen{.tile = tile, .glyph = row.glyph, .colour = row.colour(), .art = &row.art};
  for (const auto& [glyph, names] : board.legend) {
    if (seen.glyph == 0 && names.size() == 1 && names.front() == row.name) seen.glyph = glyph;
  }
  return seen;
}

// A lock has the colour of its key, unless one that needs something else has that colour already.
CellView lock_view(const Board& board, Point at) {
  CellView seen = cell_view_of(*board.catalog, Tile::LockedDoor);
  const auto own = board.locks.find(at);
  if (own == board.locks.end() || own->second.needs.empty()) return seen;
  std::vector<std::map<std::string, int>> kinds;
  std::vector<Colour> colours;
  for (const auto& [place, lock] : board.locks) {
    const auto key = lock.needs.empty() ? std::nullopt
                                        : find_named<ItemId>(board.catalog->items, lock.needs.begin()->first);
    if (!key || kinds.size() == kDistinctHues.size() ||
        std::count(kinds.begin(), kinds.end(), lock.needs) > 0)
      continue;
    const Item& item = (*board.catalog)[*key];
    Colour colour = item.colour();
    for (const Hue hue : kDistinctHues) {
      if (std::count(colours.begin(), colours.end(), colour) > 0) colour = Colour::of(hue);
    }
    kinds.push_back(lock.needs);
    colours.push_back(colour);
    if (lock.needs != own->second.needs) continue;
    seen.colour = colour;
    seen.lock_mark =
        item.glyph != 0 && colour == item.colour() ? item.glyph : static_cast<char>('0' + kinds.size() % 10);
  }
  if (kinds.size() == 1) seen.lock_mark = 0;
  return seen;
}

CellView object_in_play(const Stage& stage, const BoardState& state, CellIndex at) {
  const Cell cell = state.terrain[at];
  if (cell.top == Tile::Monster) {
    const Creature& creature = state.creatures[cell.actor_number()];
    const CreatureKind& kind = stage.catalog()[creature.kind];
    CellView seen = cell_view_of(*stage.board, creature.kind);
    seen.is_champion = creature.is_champion;
    seen.about_to_rest = kind.rests_on(state.steps + 1);
    seen.invulnerable = kind.guards && is_invulnerable(stage, state, creature);
    seen.ground = cell.ground;
    seen.health_percent = static_cast<int>(std::min<std::int64_t>(
        100, std::int64_t{100} * creature.health / std::max(1, full_health(kind, creature))));
    return seen;
  }
  if (cell.top == Tile::LockedDoor) return lock_view(*stage.board, state.terrain.point_of(at));
  if (cell.top == Tile::Item) {
    for (const Pile& pile : state.piles) {
      if (pile.at == at) return cell_view_of(*stage.board, pile.amount.item);
    }
  }
  CellView seen =
      cell_view_of(stage.catalog(), cell.top, has(cell.top, Trait::Faces) ? cell.facing() : Direction::Up);
  if (cell.top != Tile::Hero) return seen;
  seen.ground = cell.ground;
  if (cell.actor_number() != state.viewed_hero) seen.companion = static_cast<int>(cell.actor_number()) + 1;
  return seen;
}

CellView cell_in_play(const Stage& stage, const BoardState& state, CellIndex at) {
  CellView seen = object_in_play(stage, state, at);
  if (!state.terrain.has_layers()) return seen;
  for (const TileId id : state.terrain.flat(at).tiles) {
    if (id != TileId::None) seen = with_own_tile(std::move(seen), *stage.board, id);
  }
  seen = with_own_tile(std::move(seen), *stage.board, state.terrain[at].own_id());
  for (const CompiledCondition& compiled : stage.conditions()) {
    const WinCondition& condition = *compiled.condition;
    seen.is_on_target |= condition.on && condition.quantifier != Quantifier::No &&
                         layer_holding(state, at, stage.catalog()[condition.subject]) &&
                         layer_holding(state, at, stage.catalog()[*condition.on]);
  }
  return seen;
}

CellView cell_as_drawn(const Board& board, Point p) {
  const CellView drawn = cell_view_of(board, board.grid[p]);
  CellView seen = board.locks.contains(p) ? lock_view(board, p) : drawn;
  if (const auto found = board.placed.find(p); found != board.placed.end()) {
    const Placed& particulars = found->second;
    if (const auto kind = find_named<CreatureKindId>(board.catalog->creatures, particulars.name))
      seen = cell_view_of(board, *kind);
    if (const auto item = find_named<ItemId>(board.catalog->items, particulars.name))
      seen = cell_view_of(board, *item);
    seen.is_champion = !particulars.champion.empty();
  }
  seen.own_tiles = drawn.own_tiles;
  return seen;
}

}  // namespace

OwnTileView CellView::own_on(LayerId layer) const {
  const auto found = std::find_if(own_tiles.begin(), own_tiles.end(),
                                  [&](OwnTileView own) { return own.tile->layer == layer; });
  return found == own_tiles.end() ? OwnTileView{} : *found;
}

OwnTileView CellView::flat() const {
  const auto found = std::find_if(own_tiles.rbegin(), own_tiles.rend(),
                                  [](OwnTileView own) { return own.tile->layer != LayerId::Object; });
  return found == own_tiles.rend() ? OwnTileView{} : *found;
}

CellView cell_view_of(const Catalog& catalog, Tile tile, Direction facing) {
  if (is_own(tile)) return {.tile = Tile::Own};
  const Art& art = catalog.looks[to_index(tile)];
  return {.tile = tile, .facing = facing, .colour = art.main_colour, .art = &art};
}

CellView cell_view_of(const Board& board, CreatureKindId kind) {
  if (kind == CreatureKindId::Monster) return cell_view_of(*board.catalog, Tile::Monster);
  CellView seen = catalog_cell(board, Tile::Monster, (*board.catalog)[kind]);
  seen.creature = &(*board.catalog)[kind];
  return seen;
}

CellView cell_view_of(const Board& board, ItemId item) {
  CellView seen = catalog_cell(board, Tile::Item, (*board.catalog)[item]);
  seen.item = &(*board.catalog)[item];
  // The look named "item" is for those that have no art of their own.
  const Art& usual = board.catalog->looks[to_index(Tile::Item)];
  if (!seen.art->main_colour && seen.art->emoji.empty()) {
    seen.art = &usual;
    seen.colour = usual.main_colour.value_or(seen.item->colour());
  }
  return seen;
}

CellView cell_view_of(const Board& board, Piece piece) {
  if (piece.stack == StackId::None) return cell_view_of(*board.catalog, piece.tile, piece.facing);
  const Stack stack = stack_of(board, piece);
  CellView seen = cell_view_of(board, stack, piece.facing);
  const char glyph = board.stacks.at(piece.stack).glyph;
  if (glyph != 0 && !seen.flat() && (piece.tile == Tile::Monster || piece.tile == Tile::Item))
    seen.glyph = glyph;
  return seen;
}

CellView cell_view_of(const Board& board, const Stack& stack, Direction facing) {
  const Tile tile = stack.tile();
  CellView seen = is_built_in(stack.object) ? cell_view_of(*board.catalog, tile, facing)
                  : tile == Tile::Monster   ? cell_view_of(board, creature_of(stack.object))
                  : tile == Tile::Item      ? cell_view_of(board, item_of(stack.object))
                                            : with_own_tile({}, board, own_tile_of(stack.object));
  for (const auto& [layer, id] : stack.flats) seen = with_own_tile(std::move(seen), board, id);
  return seen;
}

CellView with_own_tile(CellView view, const Board& board, TileId id) {
  if (id == TileId::None) return view;
  return with_own_tile(std::move(view), board, (*board.catalog)[id]);
}

CellView with_own_tile(CellView view, const Board& board, const OwnTile& tile) {
  std::vector<OwnTileView>& tiles = view.own_tiles;
  std::erase_if(tiles, [&](OwnTileView own) { return own.tile->layer == tile.layer; });
  const auto is_higher = [&](OwnTileView own) {
    return board.catalog->height_of(own.tile->layer) > board.catalog->height_of(tile.layer);
  };
  tiles.insert(std::find_if(tiles.begin(), tiles.end(), is_higher),
               OwnTileView{&tile, glyph_of(tile, board.legend)});
  if (tile.layer == LayerId::Object) view.tile = Tile::Own;
  return view;
}

Scene scene_of(const Board& board) {
  return {board.grid.size(), [&board](Point p) { return placed(cell_as_drawn(board, p), board, p); }};
}

Scene scene_of(const Stage& stage, const BoardState& state) {
  return {state.terrain.size(), [&stage, &state](Point p) {
            return placed(cell_in_play(stage, state, state.terrain.index_of(p)), *stage.board, p);
          }};
}

}  // namespace grotto

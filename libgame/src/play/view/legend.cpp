#include "play/view/legend.hpp"

#include <fmt/core.h>
#include <set>

#include "sim/mechanics/cell_things.hpp"
#include "sim/sight.hpp"
#include "text/descriptions.hpp"
#include "text/phrases.hpp"

namespace grotto {
namespace {

// A kind, and all that it can call up.
void gather_kinds(const Catalog& catalog, CreatureKindId id, std::set<CreatureKindId>& kinds) {
  if (!kinds.insert(id).second) return;
  const CreatureKind& kind = catalog[id];
  if (kind.guards) gather_kinds(catalog, kind.guards->kind, kinds);
  for (const Minions& wave : kind.minions) gather_kinds(catalog, wave.kind, kinds);
  for (const Phase& phase : kind.phases) {
    for (const Phase::Spawn spawn : phase.spawns) gather_kinds(catalog, spawn.kind, kinds);
  }
}

// What the mechanics do, and then the tiles that are drawn, or that rules make and their author has
// described.
std::vector<LegendEntry> mechanics_legend(const Stage& stage, const BoardState& state) {
  const Catalog& catalog = stage.catalog();
  std::vector<LegendEntry> entries;
  if (!state.terrain.has_layers()) return entries;
  for (const MechanicId id :
       stage.program ? std::span(stage.program->mechanics) : std::span<const MechanicId>()) {
    const Mechanic& mechanic = catalog[id];
    if (!mechanic.description.empty() && is_carried(state, mechanic.needs))
      entries.emplace_back().words = capitalised(mechanic.title) + ": " + mechanic.description;
  }
  for (const OwnTile& tile : catalog.tiles) {
    const Thing thing = thing_of(catalog.id_of(tile));
    const bool may_come = !tile.description.empty() && stage.effects().created.contains(thing);
    const std::string words = tile.description.empty() ? tile.title : tile.title + ": " + tile.description;
    const auto is_told = [&](const LegendEntry& entry) {
      return entry.words == words || entry.words.starts_with(words + ":");
    };
    if ((state.terrain.layers().count(thing) > 0 || may_come) &&
        std::none_of(entries.begin(), entries.end(), is_told))
      entries.push_back({with_own_tile({}, *stage.board, catalog.id_of(tile)), words});
  }
  return entries;
}

std::vector<LegendEntry> catalog_legend(const Stage& stage, const BoardState& state) {
  const Catalog& catalog = stage.catalog();
  std::vector<LegendEntry> entries = mechanics_legend(stage, state);
  const auto add = [&](const CellView& look, const std::string& words) { entries.push_back({look, words}); };

  std::set<CreatureKindId> kinds;
  const auto is_seen = [&](CellIndex at) { return is_in_sight(stage, state, state.terrain.point_of(at)); };
  for (const Creature& creature : state.creatures) {
    if (!is_seen(creature.at)) continue;
    gather_kinds(catalog, creature.kind, kinds);
    if (!creature.is_champion || creature.health == 0) continue;
    CellView seen = cell_view_of(*stage.board, creature.kind);
    seen.is_champion = true;
    add(seen, champion_name(stage, state, creature) + ": stronger than its kind");
  }
  kinds.erase(CreatureKindId::Monster);
  bool has_waves = false;
  bool has_signals = false;
  for (const CreatureKindId id : kinds) {
    CellView seen = cell_view_of(*stage.board, id);
    add(seen, catalog[id].title + ": " + summary_of(catalog[id]));
    seen.invulnerable = true;
    if (catalog[id].guards) add(seen, catalog[id].title + ": invulnerable");
    for (const Minions& wave : catalog[id].minions) has_waves |= wave.place == SpawnPlace::Zones;
    has_signals |= catalog[id].signal != Signal::None;
  }
  std::set<ItemId> items;
  for (const Pile& pile : state.piles) {
    if (is_seen(pile.at)) items.insert(pile.amount.item);
  }
  for (const ItemId id : items)
    add(cell_view_of(*stage.board, id), catalog[id].title + ": " + summary_of(catalog[id]));
  if (stage.board->count(Tile::Water) > 0)
    add(cell_view_of(catalog, Tile::Water),
        fmt::format("{}: {}", catalog.title_of(Tile::Water), info(Tile::Water).help));
  if (!stage.locks.empty())
    add(cell_view_of(catalog, Tile::LockedDoor),
        fmt::format("{}: {}", catalog.title_of(Tile::LockedDoor), info(Tile::LockedDoor).help));
  if (!stage.board->signs.empty()) add({.has_sign = true}, "sign: stand beside it to read it");
  const CellView blank;
  if (has_signals) entries.push_back({blank, "a blow falls here next: step aside", true});
  if (has_waves) entries.push_back({blank, "a wave comes here next step", true});
  return entries;
}

}  // namespace

Legend legend_of(const Stage& stage, const BoardState& state) {
  std::array<bool, kTileCount> present{};
  for_each_point(stage.board->grid.size(), [&](Point p) {
    const Piece piece = stage.board->grid[p];
    if (!stage.board->creature_in(piece) && !stage.board->locks.contains(p))
      present[to_index(piece.tile)] = true;
  });
  present[to_index(Tile::Hero)] = true;
  present[to_index(Tile::OpenExit)] = stage.has_exit || !stage.program;

  Legend legend{catalog_legend(stage, state), {}};
  for (const TileInfo& row : kTiles) {
    if (row.tile == Tile::Floor || has(row.tile, Trait::Catalogued)) continue;
    std::vector<LegendEntry>& entries = present[to_index(row.tile)] ? legend.here : legend.elsewhere;
    CellView look = cell_view_of(stage.catalog(), row.tile,
                                 has(row.tile, Trait::Faces) ? Direction::Right : Direction::Up);
    const std::string_view title = stage.catalog().title_of(row.tile);
    entries.push_back({look, fmt::format("{}: {}", title, help_for(row.tile, stage))});
    look.about_to_rest = true;
    if (row.tile == Tile::Monster) entries.push_back({look, fmt::format("{}: rests next step", title)});
  }
  return legend;
}

}  // namespace grotto

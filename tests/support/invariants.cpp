#include "support/invariants.hpp"

#include <gtest/gtest.h>

#include <set>

#include "sim/step_parts.hpp"

namespace grotto::testing {
namespace {

void check_actors_name_their_cells(const BoardState& state) {
  const auto names = [&](CellIndex at, Tile tile, std::size_t number) {
    return state.terrain.top(at) == tile && state.terrain[at].actor_number() == number;
  };
  for (std::size_t number = 0; number < state.hero_count; ++number) {
    const Hero& hero = state.hero_slots[number];
    ASSERT_EQ(hero.kit.health > 0, hero.presence != Presence::Fallen);
    ASSERT_TRUE(hero.presence != Presence::Here || names(hero.at, Tile::Hero, number)) << "hero " << number;
  }
  for (std::size_t number = 0; number < state.creatures.size(); ++number) {
    const Creature& creature = state.creatures[number];
    ASSERT_EQ(creature.health > 0, names(creature.at, Tile::Monster, number)) << "creature " << number;
  }
}

// What is wrong with a cell, or null.
const char* fault_of(const Stage& stage, const BoardState& state, Point p) {
  const Terrain& terrain = state.terrain;
  const CellIndex at = terrain.index_of(p);
  const Cell cell = terrain[at];
  if (!terrain.monster_passable().empty()) {
    const std::uint64_t word =
        terrain.monster_passable()[to_index((p.y + 1) * terrain.words_per_row() + (p.x + 1) / 64)];
    if ((word >> to_index((p.x + 1) % 64) & 1U) !=
        (has(cell.top, Trait::MonsterPassable) && !terrain.blocks(at, Mover::Creature) ? 1U : 0U))
      return "the chasers' map is stale";
  }
  if (!terrain.size().contains(p)) return cell == Cell{Tile::Border} ? nullptr : "the ring is broken";
  if (cell.top == Tile::Hero)
    return state.hero_slots.at(cell.actor_number()).at == at ? nullptr : "its hero is elsewhere";
  if (cell.top == Tile::Monster)
    return state.creatures.at(cell.actor_number()).at == at ? nullptr : "its creature is elsewhere";
  if (cell.ground != Tile::Floor && cell.top != Tile::LockedDoor)
    return "only actors and locks stand on things";
  if (cell.is(Mark::Waiting)) return "it still waits for its turn";
  const bool may_act = stage.settings.gravity ? !lies_still(terrain, at) : has(cell.top, Trait::Restless);
  // `lies_still` is cautious about anything over a spike, and about a bomb that could roll.
  const bool surely_acts =
      may_act &&
      (has(cell.top, Trait::Restless) || (cell.bits != 0 && !is_own(cell.top)) ||
       terrain.has_room(at + (cell.top == Tile::Balloon ? -1 : 1) * terrain.stride(), Mover::Piece));
  return surely_acts && !terrain.awake().contains(static_cast<std::uint32_t>(at)) ? "it sleeps" : nullptr;
}

void check_census_and_digest(const Stage& stage, const Terrain& terrain) {
  Terrain rebuilt(
      terrain.size(), false, false,
      terrain.has_layers() ? std::optional(Layers(terrain.size(), stage.catalog(), {})) : std::nullopt);
  std::array<int, kTileCount> census{};
  for_each_point(terrain.size(), [&](Point p) {
    const Cell cell = terrain[terrain.index_of(p)];
    rebuilt.put(terrain.index_of(p), cell);
    for (const LayerId layer : stage.catalog().layers) {
      if (terrain.has_layers() && layer != LayerId::Object)
        rebuilt.put(terrain.index_of(p), layer, terrain.flat(terrain.index_of(p)).on(layer));
    }
    ++census[to_index(cell.top)];
    ++census[to_index(cell.ground)];
  });
  ASSERT_EQ(terrain.digest(), rebuilt.digest());
  for (const TileInfo& row : kTiles) {
    if (row.tile == Tile::Floor || row.tile == Tile::Border) continue;
    ASSERT_EQ(terrain.count(row.tile), census[to_index(row.tile)]) << row.name;
  }
}

void check_belongings(const Stage& stage, const BoardState& state) {
  std::set<CellIndex> heaps;
  for (const Pile& pile : state.piles) {
    const Cell cell = state.terrain[pile.at];
    ASSERT_TRUE(pile.amount.count > 0 && (cell.top == Tile::Item || cell.ground == Tile::Item));
    heaps.insert(pile.at);
  }
  ASSERT_EQ(std::ssize(heaps), state.terrain.count(Tile::Item));
  for (std::size_t hero = 0; hero < state.characters.size(); ++hero) {
    const Character& character = state.characters[hero];
    ASSERT_LE(state.hero_slots[hero].kit.health, stats_of(stage.catalog(), character)[Stat::Health]);
    for (const Holding& holding : character.holdings) ASSERT_GE(holding.count, 0);
    for (const std::optional<ItemId> item : character.worn) ASSERT_TRUE(!item || character[*item].count > 0);
  }
}

}  // namespace

void check_invariants(const Stage& stage, const BoardState& state) {
  check_actors_name_their_cells(state);
  check_census_and_digest(stage, state.terrain);
  check_belongings(stage, state);
  for (CellIndex at = 0; at < state.terrain.cell_count(); ++at) {
    const Point p = state.terrain.point_of(at);
    if (const char* fault = fault_of(stage, state, p)) FAIL() << describe(p) << ": " << fault;
  }
}

}  // namespace grotto::testing

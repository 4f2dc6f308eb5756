// Where a hero is set down when the cell that they come in by is taken.

#include <algorithm>

#include "sim/step_parts.hpp"

namespace grotto {
namespace {

// Long enough for a rock to fall, or a cave creature to come round, from anywhere near.
constexpr int kStepsOfWaiting = 20;
// Two rings of cells round a companion.
constexpr std::size_t kMostCandidates = 24;
// The most work spent on trial waits in placing one hero. Once it is spent, every cell counts as safe.
constexpr std::int64_t kMostRuleWorkForAPlacement = 1'000'000;

bool is_room(Tile tile) { return tile == Tile::Floor || tile == Tile::Gate; }

// Up to `most` cells whose tile `fits`, the nearest first.
std::vector<CellIndex> cells_near(const Terrain& terrain, CellIndex origin, bool through_walls,
                                  std::size_t most, bool (*fits)(Tile)) {
  std::vector<CellIndex> found;
  std::vector<bool> seen(to_index(terrain.cell_count()));
  std::vector<Point> queue{terrain.point_of(origin)};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const Point p : cells_inside(terrain.size(), queue[next])) {
      const CellIndex at = terrain.index_of(p);
      if (seen[to_index(at)]) continue;
      seen[to_index(at)] = true;
      const bool is_blocked = terrain.blocks(at, Mover::Hero);
      if (fits(terrain.top(at)) && !is_blocked) found.push_back(at);
      if (found.size() == most) return found;
      if (through_walls || (has(terrain.top(at), Trait::Walkable | Trait::MonsterPassable) && !is_blocked))
        queue.push_back(p);
    }
  }
  return found;
}

// The work of the last step apart from its rules, in the same unit as theirs. It is weighted lightly, since
// an ordinary large cave must stay within the limit.
std::int64_t work_beside_rules(const BoardState& state, const Workspace& work) {
  std::int64_t looks = work.catalog.spent + std::ssize(state.creatures) + state.terrain.cell_count() / 16;
  state.terrain.awake().for_each([&](std::uint32_t) { ++looks; });
  return looks / 8;
}

// How many steps the party can wait before one of `watched` falls.
int steps_survived(const Stage& stage, BoardState trial, std::span<const std::size_t> watched,
                   std::int64_t& work_left) {
  Workspace work;
  for (int steps = 0; steps < kStepsOfWaiting && work_left > 0; ++steps) {
    // This waiting is no part of the play, so what the solver is asked to do without has no say in it.
    step_freely(stage, trial, {}, work);
    work_left -= work.rules.spent;
    if (stage.setup.engine.bounds_catalog_work) work_left -= work_beside_rules(trial, work);
    for (const std::size_t hero : watched) {
      if (trial.hero_slots[hero].presence == Presence::Fallen) return steps;
    }
  }
  return kStepsOfWaiting;
}

}  // namespace

CellIndex room_near(const Terrain& terrain, CellIndex origin) {
  if (is_room(terrain.top(origin))) return origin;
  for (const bool through_walls : {false, true}) {
    if (const auto cells = cells_near(terrain, origin, through_walls, 1, is_room); !cells.empty())
      return cells.front();
  }
  return origin;
}

Placement safe_room_near(const Stage& stage, const BoardState& state, std::size_t number, CellIndex origin) {
  const CellIndex nearest = room_near(state.terrain, origin);
  std::vector<std::size_t> party;
  for (std::size_t hero = 0; hero < state.hero_count; ++hero) {
    if (state.hero_slots[hero].presence == Presence::Here) party.push_back(hero);
  }
  if (!stage.setup.engine.places_heroes_safely || party.empty()) return {nearest, true};

  std::int64_t work_left = kMostRuleWorkForAPlacement;
  // Where the others would not last anyway, it is enough to last as long.
  const int enough = std::max(1, steps_survived(stage, state, party, work_left));
  party.push_back(number);
  const auto is_diggable = [](Tile tile) { return is_room(tile) || tile == Tile::Dirt; };
  std::vector<CellIndex> candidates = cells_near(state.terrain, origin, false, kMostCandidates, is_diggable);
  // The nearest empty cell comes first, unless it is far off or beyond a wall.
  if (const auto usual = std::find(candidates.begin(), candidates.end(), nearest); usual != candidates.end())
    std::rotate(candidates.begin(), usual, usual + 1);

  CellIndex best = nearest;
  int longest = -1;
  for (const CellIndex at : candidates) {
    BoardState trial = state;
    trial.hero_slots[number].presence = Presence::Here;
    trial.hero_slots[number].at = at;
    trial.terrain.put(at, Cell::actor(Tile::Hero, number, Tile::Floor));
    const int survived = steps_survived(stage, std::move(trial), party, work_left);
    if (survived >= enough) return {at, true};
    if (survived > longest) {
      longest = survived;
      best = at;
    }
  }
  // Monsters reach every cell in the end, so where there are any, the best cell found counts as safe.
  return {best, !state.creatures.empty()};
}

}  // namespace grotto

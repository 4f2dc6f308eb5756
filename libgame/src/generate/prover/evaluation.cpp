#include "generate/prover/evaluation.hpp"

#include <algorithm>

#include "generate/prover/estimates.hpp"
#include "generate/prover/position.hpp"
#include "sim/actors/creature_facts.hpp"

namespace grotto::prover {

namespace {

constexpr int kNever = 0;
constexpr int kPushToll = 3;
constexpr int kPassingToll = 3;
constexpr int kTrapToll = 10;
constexpr int kStuckToll = 12;
constexpr int kWallToll = 30;
constexpr int kFarthest = 60'000;
constexpr int kUnreachable = 200;
constexpr int kCramped = 12;

constexpr int kShutInCost = 60;
// Nearer than this to a butterfly, an amoeba or a magic wall is no better: the trick lies somewhere round it.
constexpr int kHuntingDistance = 4;
constexpr int kMostSuppliesValued = 12;
constexpr int kDoorWorth = 400;
constexpr int kKillWorth = 30;
constexpr int kItemWorth = 10;
constexpr int kFullHealthWorth = 60;

constexpr int kSupplyWorth = 8;

int fighting_gains(const Stage& stage, const BoardState& state) {
  if (state.characters.empty()) return 0;
  const Character& character = state.characters[0];
  const Stats stats = stats_of(stage.catalog(), character);
  std::int64_t gains =
      worth_of(stats) / 4 - kDoorWorth * state.terrain.count(Tile::LockedDoor) +
      std::int64_t{state.leader().kit.health} * kFullHealthWorth / std::max(1, stats[Stat::Health]);
  for (const Holding& holding : character.holdings)
    gains += std::min(holding.count, kMostSuppliesValued) * kItemWorth;
  for (const Creature& creature : state.creatures) {
    const int full = std::max(1, full_health(stage.catalog()[creature.kind], creature));
    // Each blow must count for something, however large the creature.
    const int worth = kKillWorth + std::min(full, kDoorWorth);
    gains += std::int64_t{full - creature.health} * worth / full;
  }
  return static_cast<int>(std::clamp<std::int64_t>(gains, -kMillion, kMillion));
}

}  // namespace

Evaluator::Evaluator(const Stage& stage, const BoardState& start)
    : stage_(stage), visits_(to_index(start.terrain.cell_count())) {
  const bool jumps = start.leader().kit.teleports > 0 || start.terrain.count(Tile::Charge) > 0;
  const int wall = jumps || may_blast(stage, start) ? kWallToll : kNever;
  const auto toll_of = [&](Tile tile) {
    switch (tile) {
      case Tile::Border: return kNever;
      case Tile::Trap: return kTrapToll;
      case Tile::Amoeba:
      case Tile::Fire: return kStuckToll;
      case Tile::Wall:
      case Tile::MagicWall:
      case Tile::Spike:
      case Tile::Water:
      case Tile::Entry:
      case Tile::ClosedExit: return wall;
      default: return has(tile, Trait::Walkable) ? 1 : has(tile, Trait::Pushable) ? kStuckToll : kPassingToll;
    }
  };
  for (const TileInfo& row : kTiles)
    tolls_[to_index(row.tile)] = static_cast<std::uint8_t>(toll_of(row.tile));
}

int Evaluator::toll(const Terrain& terrain, CellIndex to, Direction direction) const {
  const Cell cell = terrain[to];
  const int usual = tolls_[to_index(cell.top)];
  if (usual != kStuckToll || !has(cell.top, Trait::Pushable)) return usual;
  if (cell.is(Mark::Moving)) return kPassingToll;
  if (is_diagonal(direction) || (direction == Direction::Up && stage_.settings.gravity)) return usual;
  return terrain.empty(to + terrain.offset(direction)) ? kPushToll : usual;
}

// Dijkstra's search with a ring of buckets, one for each distance, stopping at the first find.
Evaluator::DistanceEstimate Evaluator::find(const BoardState& state, TileSet sought) {
  if (sought.none()) return {};
  const Terrain& terrain = state.terrain;
  const std::span<const Direction> directions = stage_.directions();
  for (auto& bucket : buckets_) bucket.clear();
  visits_[to_index(state.leader().at)] = {++search_, 0, 0};
  buckets_[0].push_back(state.leader().at);

  int settled = 0;
  int last_settled_at = 0;
  bool is_shut_in = false;
  for (int distance = 0, pending = 1; pending > 0 && distance < kFarthest; ++distance) {
    std::vector<CellIndex>& bucket = buckets_[to_index(distance) % kBuckets];
    is_shut_in = is_shut_in || (settled < kCramped && distance > last_settled_at + kPushToll);
    for (const CellIndex at : bucket) {
      const Visit here = visits_[to_index(at)];
      if (here.distance != distance) continue;
      ++work_;
      ++settled;
      last_settled_at = distance;
      if (sought[to_index(terrain.top(at))] || sought[to_index(terrain[at].ground)])
        return {distance, here.ways, is_shut_in};
      for (const Direction direction : directions) {
        const CellIndex to = at + terrain.offset(direction);
        Visit& there = visits_[to_index(to)];
        if (there.search == search_ && there.distance <= distance) continue;
        const int cost = sought[to_index(terrain.top(to))] ? 1 : toll(terrain, to, direction);
        if (cost == kNever) continue;
        const auto ways = static_cast<std::uint8_t>(distance == 0 ? 1U << to_index(direction) : here.ways);
        if (there.search != search_ || distance + cost < there.distance) {
          there = {search_, static_cast<std::uint16_t>(distance + cost), ways};
          buckets_[to_index(distance + cost) % kBuckets].push_back(to);
          ++pending;
        } else if (distance + cost == there.distance) {
          there.ways |= ways;
        }
      }
    }
    pending -= static_cast<int>(bucket.size());
    bucket.clear();
  }
  return {kUnreachable, 0, is_shut_in};
}

Evaluation Evaluator::evaluate(const BoardState& state) {
  const Terrain& terrain = state.terrain;
  const int needed = loot_wanted(stage_, state);
  const int lying = terrain.count(Tile::Diamond) + terrain.count(Tile::Egg) + terrain.count(Tile::EggBlast) +
                    terrain.count(Tile::FadingEggBlast);
  const int missing = std::max(0, needed - lying);

  // First whatever makes the missing loot, then loot, then what a door may need, and last the exit.
  TileSet sought;
  const auto seek = [&](std::initializer_list<Tile> tiles) {
    for (const Tile tile : tiles) sought[to_index(tile)] = terrain.count(tile) > 0;
  };
  const auto is_prey = [&](const Creature& creature) {
    return creature.health > 0 && !is_invulnerable(stage_, state, creature);
  };
  if (missing > 0) seek({Tile::Butterfly, Tile::Amoeba});
  if (missing > 0 && state.magic_timer != 0) seek({Tile::MagicWall});
  const bool hunts = sought.any();
  if (!hunts && needed > 0) seek({Tile::Diamond, Tile::Egg, Tile::EggBlast, Tile::FadingEggBlast});
  if (sought.none() && terrain.count(Tile::LockedDoor) > 0) {
    seek({Tile::Item});
    if (sought.none() && std::any_of(state.creatures.begin(), state.creatures.end(), is_prey))
      sought.set(to_index(Tile::Monster));
  }
  if (sought.none()) seek({needed > 0 ? Tile::Balloon : Tile::OpenExit});
  const DistanceEstimate estimate = find(state, sought);
  const bool has_arrived = hunts && estimate.distance <= kHuntingDistance;

  const Kit kit = state.leader().kit;
  const int supplies =
      std::min(kit.arrows, kMostSuppliesValued) + 2 * std::min(kit.teleports, kMostSuppliesValued);
  // A position that has lost its exit must rank below any that is still on the way to it.
  const int exit_lost = needed == 0 && terrain.count(Tile::OpenExit) == 0 ? 1000 : 0;
  const int gains = fighting_gains(stage_, state);
  Digest milestone;
  for (const int part : {needed, missing, supplies, terrain.count(Tile::Wall), terrain.count(Tile::Monster),
                         terrain.count(Tile::Trap)})
    milestone.add(part);
  return {.shortfall = (needed + missing) * kLootWorth - supplies * kSupplyWorth + exit_lost - gains,
          .milestone = gains == 0 ? milestone.value()
                                  : Digest{}.add(milestone.value()).add(gains / kItemWorth).value(),
          .distance =
              (has_arrived ? kHuntingDistance : estimate.distance) + (estimate.is_shut_in ? kShutInCost : 0),
          .ways = has_arrived ? std::uint8_t{0} : estimate.ways};
}

}  // namespace grotto::prover

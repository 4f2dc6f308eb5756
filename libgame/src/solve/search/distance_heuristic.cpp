#include "solve/search/distance_heuristic.hpp"

#include "sim/step.hpp"
#include "solve/bounds/impossibility.hpp"

namespace grotto {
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

}  // namespace

DistanceHeuristic::DistanceHeuristic(const Stage& stage, const BoardState& start, Skill skill)
    : stage_(stage), skill_(skill), visits_(to_index(start.terrain.cell_count())) {
  const bool jumps = start.leader().kit.teleports > 0 || start.terrain.count(Tile::Charge) > 0;
  const int wall = jumps || blasts_possible(stage, start, skill) ? kWallToll : kNever;
  const auto toll_of = [&](Tile tile) {
    if (skill == Skill::Basic && is_own(tile)) return kNever;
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
  for (std::size_t tile = 0; tile < kTileCount; ++tile)
    tolls_[tile] = static_cast<std::uint8_t>(toll_of(static_cast<Tile>(tile)));
}

int DistanceHeuristic::toll(const Terrain& terrain, CellIndex to, Direction direction) const {
  const Cell cell = terrain[to];
  if (terrain.blocks(to, Mover::Hero) && skill_ == Skill::Full) return kStuckToll;
  const int usual = tolls_[to_index(cell.top)];
  if (usual != kStuckToll || !has(cell.top, Trait::Pushable)) return usual;
  if (cell.is(Mark::Moving)) return kPassingToll;
  if (is_diagonal(direction) || (direction == Direction::Up && stage_.settings.gravity)) return usual;
  return terrain.empty(to + terrain.offset(direction)) ? kPushToll : usual;
}

// Dijkstra's search with a ring of buckets, one for each distance, stopping at the first find.
DistanceEstimate DistanceHeuristic::find(const BoardState& state, TileSet sought) {
  if (sought.empty()) return {};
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
      if (sought.contains(terrain.top(at)) || sought.contains(terrain[at].ground))
        return {distance, here.ways, is_shut_in};
      for (const Direction direction : directions) {
        const CellIndex to = at + terrain.offset(direction);
        Visit& there = visits_[to_index(to)];
        if (there.search == search_ && there.distance <= distance) continue;
        const int cost = sought.contains(terrain.top(to)) ? 1 : toll(terrain, to, direction);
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

}  // namespace grotto

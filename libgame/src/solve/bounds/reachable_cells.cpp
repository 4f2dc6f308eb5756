#include "solve/bounds/reachable_cells.hpp"

#include <algorithm>

#include "sim/bans.hpp"
#include "sim/step.hpp"

namespace grotto {

ReachableCells::ReachableCells(const Stage& stage, const BoardState& state, Barriers barriers, int teleports)
    : stage_(stage),
      terrain_(state.terrain),
      barriers_(std::move(barriers)),
      distances_(terrain_.size(), kBeyond),
      charges_(teleports) {
  // Coming back through the entry may set the hero down across a corner.
  walked_only_ = stage.way_back == WayBack::Closed || terrain_.count(Tile::Entry) == 0;
  const std::span<const Direction> directions = walked_only_ ? stage.directions() : std::span(kDirections);
  enter(terrain_.point_of(state.leader().at), 0);
  std::size_t walked = 0;
  std::size_t jumped = 0;
  while (true) {
    for (; walked < queue_.size(); ++walked) {
      const Point from = queue_[walked];
      for (const Direction direction : directions) enter(from + delta(direction), distances_[from] + 1);
    }
    if (charges_ == 0 || jumped == walked || is_banned(stage, Deed::Teleport)) return;
    // One charge is spent on all the jumps that it could buy.
    --charges_;
    walked_only_ = false;
    for (; jumped < walked; ++jumped) jump_from(queue_[jumped]);
  }
}

void ReachableCells::jump_from(Point origin) {
  for (const Direction direction : stage_.directions()) {
    for (int length = 1; length <= stage_.settings.teleport_range; ++length) {
      const Point p = origin + delta(direction) * length;
      if (!distances_.contains(p)) break;
      enter(p, 0);
    }
  }
}

void ReachableCells::enter(Point p, int distance) {
  if (!distances_.contains(p) || contains(p)) return;
  const Cell cell = terrain_[terrain_.index_of(p)];
  const bool is_wall =
      cell.top == Tile::Wall || cell.top == Tile::MagicWall || cell.top == Tile::Spike ||
      cell.top == Tile::Water || (cell.top == Tile::Entry && !can_enter(stage_, cell.top)) ||
      (cell.top == Tile::LockedDoor && std::count(barriers_.doors.begin(), barriers_.doors.end(), p) > 0);
  if (cell.top == Tile::Border || (barriers_.walls && is_wall) || (barriers_.traps && cell.top == Tile::Trap))
    return;
  distances_[p] = distance;
  if (cell.top == Tile::Charge || cell.ground == Tile::Charge) ++charges_;
  // Nobody walks on through an exit.
  if (!barriers_.walls || (cell.top != Tile::ClosedExit && cell.top != Tile::OpenExit)) queue_.push_back(p);
}

}  // namespace grotto

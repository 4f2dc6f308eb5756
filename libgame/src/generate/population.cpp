#include "generate/population.hpp"

#include <algorithm>

#include "generate/sketch.hpp"

namespace grotto {
namespace {

constexpr int kSafeDistance = 7;

class Populator {
 public:
  Populator(Grid<Piece>& grid, Roll& roll) : grid_(grid), roll_(roll) {
    for (const Point p : interior_of(grid.size())) {
      if (grid[p].tile == Tile::Floor) cells_.push_back(p);
    }
    roll.shuffle(cells_);
  }

  bool place_start_and_exit() {
    if (cells_.size() < 40) return false;
    start_ = cells_.front();
    grid_[start_] = {Tile::Hero};
    from_start_ = walking_distances(grid_, start_);
    const auto doorstep = best_of(
        24, [&](Point p) { return wall_beside(p).has_value(); }, [&](Point p) { return from_start_[p]; });
    if (!doorstep) return false;
    from_exit_ = walking_distances(grid_, *doorstep);
    grid_[wall_beside(*doorstep).value_or(*doorstep)] = {Tile::ClosedExit};
    return true;
  }

  bool place_diamond() {
    const auto p = best_of(
        10, [](Point) { return true; }, [&](Point at) { return std::min(from_start_[at], from_exit_[at]); });
    if (!p) return false;
    grid_[*p] = {Tile::Diamond};
    from_diamond_ = walking_distances(grid_, *p);
    return true;
  }

  bool place(Tile tile) {
    // Some monsters stand guard; the rest lie anywhere.
    const bool guards = tile == Tile::Monster && roll_.percent(40);
    const auto p = best_of(
        guards ? 8 : 1, [&](Point at) { return suits(tile, at); },
        [&](Point at) { return -std::min(from_diamond_[at], from_exit_[at]); });
    if (!p) return false;
    grid_[*p] = {tile, has(tile, Trait::Faces) ? roll_.pick(kStraightDirections) : Direction::Up};
    if (tile == Tile::Dirt || tile == Tile::Fire) spread_dirt(*p);
    return true;
  }

 private:
  // The best of the next few free cells that suit.
  template <typename Suits, typename Merit>
  std::optional<Point> best_of(int samples, Suits suits, Merit merit) {
    std::optional<Point> best;
    for (std::size_t looked = 0; looked < cells_.size() && samples > 0; ++looked) {
      const Point p = cells_[next_++ % cells_.size()];
      if (grid_[p].tile != Tile::Floor || !suits(p)) continue;
      --samples;
      if (!best || merit(p) > merit(*best)) best = p;
    }
    return best;
  }

  // A wall that makes a good doorway: rock behind it and to both sides.
  std::optional<Point> wall_beside(Point p) const {
    for (const Direction direction : kStraightDirections) {
      const Point wall = p + delta(direction);
      const auto is_solid = [&](Turn turn) {
        const Point beyond = wall + delta(turned(direction, turn));
        return !grid_.contains(beyond) || grid_[beyond].tile == Tile::Wall;
      };
      if (grid_[wall].tile == Tile::Wall && is_solid(Turn::None) && is_solid(Turn::Left) &&
          is_solid(Turn::Right))
        return wall;
    }
    return std::nullopt;
  }

  bool is_doorway(Point p) const {
    const auto both = [&](Point side, Tile tile) {
      return grid_[p + side].tile == tile && grid_[p - side].tile == tile;
    };
    return (both({1, 0}, Tile::Wall) && both({0, 1}, Tile::Floor)) ||
           (both({0, 1}, Tile::Wall) && both({1, 0}, Tile::Floor));
  }

  bool suits(Tile tile, Point p) const {
    const int walls = count_around(grid_, p, Tile::Wall);
    const bool is_far = from_start_[p] >= kSafeDistance && squared_distance(p, start_) > 16;
    switch (tile) {
      case Tile::Quiver:
      case Tile::Charge: return from_start_[p] > 3;
      case Tile::Gate: return is_doorway(p) && from_start_[p] > 2;
      case Tile::Trap:
      case Tile::Rock:
      case Tile::Bomb:
      case Tile::Dirt: return walls <= 4 && from_start_[p] > 2;
      default: return is_far;
    }
  }

  void spread_dirt(Point centre) {
    for (const Direction direction : kDirections) {
      Piece& piece = grid_[centre + delta(direction)];
      if (piece.tile == Tile::Floor && roll_.percent(75)) piece = {Tile::Dirt};
    }
  }

  Grid<Piece>& grid_;
  Roll& roll_;
  std::vector<Point> cells_;
  std::size_t next_ = 0;
  Point start_;
  Grid<int> from_start_;
  Grid<int> from_exit_;
  Grid<int> from_diamond_;
};

}  // namespace

bool populate(Grid<Piece>& grid, int diamonds, const std::vector<Stock>& stock, Roll& roll) {
  Populator populator(grid, roll);
  if (!populator.place_start_and_exit()) return false;
  for (int left = std::max(diamonds, 1); left > 0; --left) {
    if (!populator.place_diamond()) return false;
  }
  for (const Stock item : stock) {
    // A layout may have no place for a kind of piece, such as a gate in an open cavern.
    for (int left = item.count; left > 0 && populator.place(item.tile);) --left;
  }
  return true;
}

}  // namespace grotto

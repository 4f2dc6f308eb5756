#include "generate/piece_placement.hpp"

#include <algorithm>

#include "generate/floor_grid.hpp"

namespace grotto {
namespace {

constexpr int kSafeDistance = 7;
constexpr int kSafeSquaredRadius = 16;

bool is_within(const std::vector<Area>& areas, Point p) {
  return std::any_of(areas.begin(), areas.end(), [&](Area area) { return area.contains(p); });
}

std::optional<Point> first_of(const Grid<Piece>& grid, std::initializer_list<Tile> tiles) {
  std::optional<Point> found;
  for (const Tile tile : tiles) {
    for_each_point(grid.size(), [&](Point p) {
      if (!found && grid[p].tile == tile) found = p;
    });
  }
  return found;
}

}  // namespace

PiecePlacer::PiecePlacer(Grid<Piece>& grid, const std::vector<Area>& reserved, bool digs, Roll& roll)
    : grid_(grid), reserved_(reserved), digs_(digs), roll_(roll) {
  for (const Point p : interior_of(grid.size())) {
    if (is_free(p) && !is_within(reserved, p)) cells_.push_back(p);
  }
  roll.shuffle(cells_);
}

// The best of the next few free cells that suit.
template <typename Suits, typename Merit>
std::optional<Point> PiecePlacer::best_of(int samples, Suits suits, Merit merit) {
  std::optional<Point> best;
  for (std::size_t looked = 0; looked < cells_.size() && samples > 0; ++looked) {
    const Point p = cells_[next_++ % cells_.size()];
    if (!is_free(p) || !suits(p)) continue;
    --samples;
    if (!best || merit(p) > merit(*best)) best = p;
  }
  return best;
}

bool PiecePlacer::is_clear_of_vault_dwellers(Point p) const {
  bool is_clear = true;
  for (const Area vault : reserved_) {
    for_each_point(vault.size, [&](Point offset) {
      const Tile tile = grid_[vault.corner + offset].tile;
      if ((tile == Tile::Monster || has(tile, Trait::Enemy)) &&
          squared_distance(p, vault.corner + offset) <= kSafeSquaredRadius)
        is_clear = false;
    });
  }
  return is_clear;
}

bool PiecePlacer::place_start(bool with_entry) {
  std::optional<Point> start = first_of(grid_, {Tile::Hero, Tile::Entry, Tile::OpenExit});
  if (!start) {
    start = best_of(
        1, [&](Point p) { return (!with_entry || wall_beside(p)) && is_clear_of_vault_dwellers(p); },
        [](Point) { return 0; });
    if (!start) return false;
    grid_[*start] = {Tile::Hero};
    if (with_entry) grid_[wall_beside(*start).value_or(*start)] = {Tile::Entry};
  } else if (with_entry && digs_) {
    const auto beside = best_of(
        1, [&](Point p) { return squared_distance(p, *start) == 1; }, [](Point) { return 0; });
    if (!beside) return false;
    grid_[*beside] = {Tile::Entry};
  }
  if (!is_clear_of_vault_dwellers(*start)) return false;
  start_ = *start;
  from_start_ = walking_distances(grid_, start_);
  std::erase_if(cells_, [&](Point p) { return from_start_[p] == kUnreached; });
  return true;
}

bool PiecePlacer::place_exit(bool is_needed) {
  std::optional<Point> exit = first_of(grid_, {Tile::ClosedExit, Tile::OpenExit});
  if (!is_needed) exit = start_;
  if (!exit) {
    const auto doorstep = best_of(
        24, [&](Point p) { return wall_beside(p).has_value(); }, [&](Point p) { return from_start_[p]; });
    exit = doorstep ? wall_beside(*doorstep) : std::nullopt;
    if (!exit) return false;
    grid_[*exit] = {Tile::ClosedExit};
  }
  from_diamond_ = from_exit_ = walking_distances(grid_, *exit);
  return true;
}

bool PiecePlacer::place_diamonds(int count) {
  // The sum of the two distances favours a long detour. Adding the smaller one keeps the cell away from both
  // the start and the exit.
  const auto remoteness = [&](Point at) {
    return from_start_[at] + from_exit_[at] + std::min(from_start_[at], from_exit_[at]);
  };
  for (int left = count; left > 0; --left) {
    const auto p = best_of(
        16, [](Point) { return true; }, remoteness);
    if (!p) return false;
    grid_[*p] = {Tile::Diamond};
    if (left == 1) from_diamond_ = walking_distances(grid_, *p);
  }
  return true;
}

std::optional<Point> PiecePlacer::place(Piece piece, SiteRule spot) {
  const auto p = best_of(
      spot == SiteRule::Guarding ? 8 : 1, [&](Point at) { return suits(spot, at); },
      [&](Point at) { return -std::min(from_diamond_[at], from_exit_[at]); });
  if (!p) return std::nullopt;
  grid_[*p] = piece;
  if (digs_ && (has(piece.tile, Trait::Enemy) || (piece.tile == Tile::Monster && spot != SiteRule::Open)))
    dig_gallery(*p);
  return p;
}

std::optional<Point> PiecePlacer::scatter(Tile tile) {
  const bool is_lively = has(tile, Trait::Restless) || tile == Tile::Monster;
  const SiteRule spot = tile == Tile::Gate                                 ? SiteRule::Doorway
                        : is_lively                                        ? SiteRule::Far
                        : has(tile, Trait::Walkable) && tile != Tile::Trap ? SiteRule::Anywhere
                                                                           : SiteRule::Open;
  const Piece piece{tile, has(tile, Trait::Faces) ? roll_.pick(kStraightDirections) : Direction::Up};
  std::optional<Point> p = place(piece, spot);
  if (!p && !is_lively) p = place(piece, SiteRule::Anywhere);
  if (p && (tile == Tile::Dirt || tile == Tile::Fire)) spread_dirt(*p);
  return p;
}

bool PiecePlacer::dig_pond() {
  const auto can_flood = [&](Point p) {
    return is_interior(grid_.size(), p) && grid_[p].tile == Tile::Wall && !is_within(reserved_, p);
  };
  const auto shore = [&](Point p) {
    return std::count_if(kDirections.begin(), kDirections.end(),
                         [&](Direction way) { return can_flood(p + delta(way)); });
  };
  const auto bank = best_of(
      4, [&](Point p) { return shore(p) > 0; }, shore);
  for_each_point({5, 5}, [&](Point offset) {
    const Point p = bank.value_or(Point{-9, -9}) + offset - Point{2, 2};
    if (can_flood(p) && squared_distance(offset, {2, 2}) <= 5) grid_[p] = {Tile::Water};
  });
  return bank.has_value();
}

// A wall that makes a good doorway: rock behind it and to both sides.
std::optional<Point> PiecePlacer::wall_beside(Point p) const {
  for (const Direction direction : kStraightDirections) {
    const Point wall = p + delta(direction);
    const auto is_solid = [&](Turn turn) {
      const Point beyond = wall + delta(turned(direction, turn));
      return !grid_.contains(beyond) || grid_[beyond].tile == Tile::Wall;
    };
    if (grid_[wall].tile == Tile::Wall && !is_within(reserved_, wall) && is_solid(Turn::None) &&
        is_solid(Turn::Left) && is_solid(Turn::Right))
      return wall;
  }
  return std::nullopt;
}

bool PiecePlacer::suits(SiteRule spot, Point p) const {
  const auto both = [&](Point side, Tile tile) {
    return grid_[p + side].tile == tile && grid_[p - side].tile == tile;
  };
  const auto is_clear = [&](Direction way) { return is_free(p + delta(way)); };
  switch (spot) {
    case SiteRule::Anywhere: return from_start_[p] > 1;
    case SiteRule::Doorway:
      return from_start_[p] > 2 && ((both({1, 0}, Tile::Wall) && both({0, 1}, Tile::Floor)) ||
                                    (both({0, 1}, Tile::Wall) && both({1, 0}, Tile::Floor)));
    case SiteRule::Open:
      return from_start_[p] > 2 && from_exit_[p] > 2 &&
             std::count_if(kDirections.begin(), kDirections.end(), is_clear) >= 5;
    default: return from_start_[p] >= kSafeDistance && squared_distance(p, start_) > kSafeSquaredRadius;
  }
}

void PiecePlacer::spread_dirt(Point centre) {
  for (const Direction direction : kDirections) {
    const Point p = centre + delta(direction);
    if (grid_[p].tile == Tile::Floor && grid_[p].stack == StackId::None && !is_within(reserved_, p) &&
        roll_.percent(75))
      grid_[p] = {Tile::Dirt};
  }
}

void PiecePlacer::dig_gallery(Point centre) {
  const int reach = roll_.between(2, 6);
  for (int offset = -reach; offset <= reach; ++offset) {
    const Point p = centre + Point{offset, 0};
    if (grid_.contains(p) && grid_[p].tile == Tile::Dirt && !is_within(reserved_, p) &&
        squared_distance(p, start_) > 8)
      grid_[p] = {};
  }
}

}  // namespace grotto

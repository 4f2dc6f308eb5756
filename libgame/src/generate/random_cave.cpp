#include "generate/random_cave.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "generate/floor_grid.hpp"

namespace grotto {
namespace {

struct CaveCount {
  int Settings::*setting;
  Tile tile;
};

// In the order of placing: what needs room round it comes first.
constexpr auto kCaveCounts = std::to_array<CaveCount>({
    {&Settings::walls, Tile::Wall},
    {&Settings::magic_walls, Tile::MagicWall},
    {&Settings::butterflies, Tile::Butterfly},
    {&Settings::guards, Tile::Guardian},
    {&Settings::side_walkers, Tile::Sidewalker},
    {&Settings::patrollers, Tile::Patroller},
    {&Settings::amoebas, Tile::Amoeba},
    {&Settings::fire, Tile::Fire},
    {&Settings::diamonds, Tile::Diamond},
    {&Settings::balloons, Tile::Balloon},
    {&Settings::bombs, Tile::Bomb},
    {&Settings::rocks, Tile::Rock},
});

std::int64_t total_of(const std::vector<TileCount>& stock) {
  std::int64_t total = 0;
  for (const TileCount item : stock) total += item.count;
  return total;
}

class CaveDigger {
 public:
  CaveDigger(Size size, Roll& roll) : grid_(size, {Tile::Border}), cells_(interior_of(size)), roll_(roll) {
    for (const Point p : cells_) grid_[p] = {Tile::Dirt};
    roll.shuffle(cells_);
    start_ = cells_[0];
    const auto few = cells_.begin() + std::min<std::ptrdiff_t>(6, std::ssize(cells_));
    grid_[*std::max_element(cells_.begin(), few, [&](Point a, Point b) {
      return squared_distance(a, start_) < squared_distance(b, start_);
    })] = {Tile::ClosedExit};
    grid_[start_] = {Tile::Hero};
    // The cells round the start are used last, so that the first moment is safe.
    std::stable_partition(cells_.begin(), cells_.end(), [&](Point p) { return !is_near_start(p); });
  }

  void place(TileCount item) {
    while (item.count > 0) {
      while (!is_free(cells_.at(next_))) ++next_;
      const Point p = cells_[next_];
      if (item.tile == Tile::Wall || item.tile == Tile::MagicWall) {
        item.count -= lay_run(p, item);
        continue;
      }
      grid_[p] = {item.tile, has(item.tile, Trait::Faces) ? roll_.pick(kStraightDirections) : Direction::Up};
      --item.count;
      if (has(item.tile, Trait::Enemy)) dig_den(p, item.tile);
    }
  }

  Grid<Piece> finish() {
    for (const Point p : cells_) {
      if (roll_.one_in(12)) dig(p);
    }
    return std::move(grid_);
  }

 private:
  bool is_near_start(Point p) const { return squared_distance(p, start_) <= 8; }
  bool is_free(Point p) const { return grid_[p].tile == Tile::Dirt || grid_[p].tile == Tile::Floor; }

  void dig(Point p) {
    if (grid_.contains(p) && grid_[p].tile == Tile::Dirt && !is_near_start(p)) grid_[p] = {};
  }

  int lay_run(Point p, TileCount item) {
    const Point along =
        delta(item.tile == Tile::MagicWall || roll_.percent(70) ? Direction::Right : Direction::Down);
    const int length = std::min(item.count, roll_.between(3, 7));
    int laid = 0;
    do {
      grid_[p] = {item.tile};
      if (item.tile == Tile::MagicWall) dig(p + delta(Direction::Down));
      p = p + along;
    } while (++laid < length && is_free(p) && !is_near_start(p));
    return laid;
  }

  // Digs room for a creature to move in: a corridor if it walks straight, or a chamber if it circles.
  void dig_den(Point p, Tile tile) {
    if (tile == Tile::Sidewalker) {
      const Point along = delta(grid_[p].facing);
      const int reach = roll_.between(2, 4);
      for (int offset = -reach; offset <= reach; ++offset) dig(p + along * offset);
      return;
    }
    const int width = roll_.between(2, 4);
    for_each_point({width, roll_.between(2, 3)}, [&](Point offset) { dig(p + offset); });
  }

  Grid<Piece> grid_;
  std::vector<Point> cells_;
  std::size_t next_ = 0;
  Point start_;
  Roll& roll_;
};

}  // namespace

std::vector<TileCount> cave_counts(const Overrides& settings) {
  const Settings values = settings.resolve();
  const Settings usual = Overrides().resolve();
  const std::int64_t room = (values.map_width - 2) * (values.map_height - 2);
  std::vector<TileCount> stock;
  stock.reserve(kCaveCounts.size());
  for (const CaveCount& row : kCaveCounts) stock.push_back({row.tile, values.*row.setting});

  const std::int64_t usual_room = (usual.map_width - 2) * (usual.map_height - 2);
  if (total_of(stock) * 100 > room * 45 && room < usual_room) {
    for (std::size_t row = 0; row < stock.size(); ++row) {
      if (settings.contains(kCaveCounts[row].setting) || stock[row].tile == Tile::Diamond) continue;
      stock[row].count = static_cast<int>((stock[row].count * room + usual_room / 2) / usual_room);
    }
  }
  if (total_of(stock) + 2 > room) {
    throw InputError(Place::whole("cave"),
                     fmt::format("these settings allow no winnable cave: {} pieces, a hero and an exit do "
                                 "not fit in {}; raise mapWidth and mapHeight, or lower the counts",
                                 total_of(stock), counted(room, "cell")));
  }
  return stock;
}

Grid<Piece> random_cave(Size size, const std::vector<TileCount>& stock, Roll& roll) {
  CaveDigger digger(size, roll);
  for (const TileCount item : stock) digger.place(item);
  return digger.finish();
}

}  // namespace grotto

#include "sim/actors/chase_field.hpp"

#include <gtest/gtest.h>

#include "base/diagnostic.hpp"
#include "base/grid.hpp"
#include "support/property.hpp"

namespace grotto::testing {
namespace {

constexpr int kUnreached = -1;

Grid<int> breadth_first_distances(const Terrain& terrain, std::vector<Point> queue) {
  Grid<int> distances(terrain.size(), kUnreached);
  for (const Point target : queue) distances[target] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const Direction direction : kDirections) {
      const Point p = queue[next] + delta(direction);
      if (!terrain.empty(terrain.index_of(p)) || distances[p] != kUnreached) continue;
      distances[p] = distances[queue[next]] + 1;
      queue.push_back(p);
    }
  }
  return distances;
}

unsigned ways_downhill(const Grid<int>& distances, Point from) {
  unsigned ways = 0;
  for (const Direction direction : kDirections) {
    const Point p = from + delta(direction);
    if (distances[from] > 0 && distances.contains(p) && distances[p] == distances[from] - 1)
      ways |= 1U << to_index(direction);
  }
  return ways;
}

TEST(ChaseFieldProperty, AgreesWithBreadthFirstSearch) {
  ChaseField field;  // one for every size, as in a workspace
  check_property(400, [&](Dice& roll) {
    const Size size{roll.pick(std::array{1, 7, 30, 61, 62, 63, 64, 65, 126, 127, 128, 200}),
                    roll.between(1, 14)};
    const auto anywhere = [&] { return Point{roll.below(size.width), roll.below(size.height)}; };
    Terrain terrain(size, false, true);
    const int walls = roll.below(60);
    for_each_point(size, [&](Point p) {
      terrain.put(terrain.index_of(p), {roll.percent(walls) ? Tile::Wall : Tile::Floor});
    });
    std::vector<Point> targets(to_index(roll.between(1, 4)));
    field.reset(terrain);
    for (Point& target : targets) {
      target = anywhere();
      terrain.put(terrain.index_of(target), {Tile::Hero});
      field.add_target(target);
    }

    const Grid<int> distances = breadth_first_distances(terrain, targets);
    // Few questions leave the flood half done, which the next reset must cope with.
    for (int questions = roll.one_in(2) ? 1 : size.area(); questions > 0; --questions) {
      const Point from = anywhere();
      ASSERT_EQ(field.ways_closer(terrain, from), ways_downhill(distances, from)) << describe(from);
    }
  });
}

}  // namespace
}  // namespace grotto::testing

#include "generate/layouts.hpp"

#include <algorithm>

#include "generate/floor_grid.hpp"

namespace grotto {
namespace {

struct Room {
  Point corner;
  Size size;

  Point centre() const { return corner + Point{size.width / 2, size.height / 2}; }
  bool touches(const Room& other) const {
    return corner.x <= other.corner.x + other.size.width && other.corner.x <= corner.x + size.width &&
           corner.y <= other.corner.y + other.size.height && other.corner.y <= corner.y + size.height;
  }
};

Room random_room(Size within, Size least, Size most, Roll& roll) {
  Room room;
  room.size.width = std::min(roll.between(least.width, most.width), within.width - 2);
  room.size.height = std::min(roll.between(least.height, most.height), within.height - 2);
  room.corner.x = roll.between(1, within.width - 1 - room.size.width);
  room.corner.y = roll.between(1, within.height - 1 - room.size.height);
  return room;
}

void hollow(Grid<Piece>& grid, const Room& room) {
  for_each_point(room.size, [&](Point p) { grid[room.corner + p] = {}; });
}

void dig_corridor(Grid<Piece>& grid, Point from, Point to, Roll& roll) {
  const Point bend = roll.one_in(2) ? Point{from.x, to.y} : Point{to.x, from.y};
  for (const Point goal : {bend, to}) {
    for (; from != goal;
         from = from + Point{std::clamp(goal.x - from.x, -1, 1), std::clamp(goal.y - from.y, -1, 1)})
      grid[from] = {};
  }
}

Grid<Piece> rooms_layout(Size size, Roll& roll) {
  Grid<Piece> grid(size, {Tile::Wall});
  std::vector<Room> rooms;
  for (int tries = size.area() / 2; tries > 0; --tries) {
    // Large rooms are tried first. The last tries are for small ones, which fit in the gaps.
    const Room room = tries > size.area() / 6 ? random_room(size, {3, 3}, {8, 6}, roll)
                                              : random_room(size, {2, 2}, {4, 3}, roll);
    if (std::any_of(rooms.begin(), rooms.end(), [&](const Room& other) { return room.touches(other); }))
      continue;
    hollow(grid, room);
    // Each room is joined to the nearest of those placed before it. Often it is joined to the second nearest
    // too, which makes a loop.
    std::stable_sort(rooms.begin(), rooms.end(), [&](const Room& a, const Room& b) {
      return squared_distance(a.centre(), room.centre()) < squared_distance(b.centre(), room.centre());
    });
    const std::size_t links = std::min<std::size_t>(rooms.size(), roll.percent(55) ? 2 : 1);
    for (std::size_t link = 0; link < links; ++link)
      dig_corridor(grid, room.centre(), rooms[link].centre(), roll);
    rooms.push_back(room);
  }
  for (const Room& room : rooms) {
    const bool is_hall = room.size.width >= 5 && room.size.height >= 5;
    if (is_hall && roll.percent(60)) grid[room.centre()] = {Tile::Wall};
  }
  return grid;
}

Grid<Piece> caverns_layout(Size size, Roll& roll) {
  Grid<Piece> grid(size, {Tile::Wall});
  const std::vector<Point> cells = interior_of(size);
  for (const Point p : cells) grid[p] = {roll.percent(42) ? Tile::Wall : Tile::Floor};
  for (int round = 0; round < 3; ++round) {
    const Grid<Piece> before = grid;
    for (const Point p : cells) {
      const int walls = count_around(before, p, Tile::Wall) + (before[p].tile == Tile::Wall ? 1 : 0);
      // A cell with no wall near it sometimes becomes one, to break up wide open ground.
      grid[p] = {walls >= 5 || (walls == 0 && round > 0 && roll.one_in(4)) ? Tile::Wall : Tile::Floor};
    }
  }
  const Point heart{size.width / 2, size.height / 2};
  grid[heart] = {};
  join_hollows(grid, heart, {}, roll);
  return grid;
}

Grid<Piece> maze_layout(Size size, Roll& roll) {
  Grid<Piece> grid(size, {Tile::Wall});
  std::vector<Point> path{{1, 1}};
  grid[path.back()] = {};
  while (!path.empty()) {
    std::vector<Point> ways;
    for (const Direction direction : kStraightDirections) {
      const Point beyond = path.back() + delta(direction) * 2;
      if (is_interior(size, beyond) && grid[beyond].tile == Tile::Wall) ways.push_back(delta(direction));
    }
    if (ways.empty()) {
      path.pop_back();
      continue;
    }
    const Point way = roll.pick(ways);
    grid[path.back() + way] = grid[path.back() + way * 2] = {};
    path.push_back(path.back() + way * 2);
  }
  for (const Point p : interior_of(size)) {
    if ((p.x + p.y) % 2 == 1 && roll.percent(22)) grid[p] = {};
  }
  for (int chambers = size.area() / 200; chambers > 0; --chambers)
    hollow(grid, random_room(size, {3, 3}, {5, 3}, roll));
  return grid;
}

}  // namespace

void join_hollows(Grid<Piece>& grid, Point heart, const std::vector<Area>& closed, Roll& roll) {
  std::vector<Point> cells = interior_of(grid.size());
  std::erase_if(cells, [&](Point p) {
    return std::any_of(closed.begin(), closed.end(), [&](Area area) { return area.contains(p); });
  });
  Grid<int> distances = walking_distances(grid, heart);
  for (const Point p : cells) {
    if (grid[p].tile == Tile::Wall || distances[p] != kUnreached) continue;
    Point nearest = heart;
    for (const Point other : cells) {
      if (distances[other] != kUnreached && squared_distance(p, other) < squared_distance(p, nearest))
        nearest = other;
    }
    dig_corridor(grid, p, nearest, roll);
    distances = walking_distances(grid, heart);
  }
}

Grid<Piece> lay_out(Layout layout, Size size, Roll& roll) {
  switch (layout) {
    case Layout::Rooms: return rooms_layout(size, roll);
    case Layout::Caverns: return caverns_layout(size, roll);
    default: break;
  }
  return maze_layout(size, roll);
}

}  // namespace grotto

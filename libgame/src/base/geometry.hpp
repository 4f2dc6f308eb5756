#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace grotto {

// An enumerator or a non-negative number as a subscript.
template <typename T>
constexpr std::size_t to_index(T value) {
  static_assert(std::is_enum_v<T> || std::is_integral_v<T>);
  return static_cast<std::size_t>(value);
}

// Counted from 0 at the top left. Messages and files count rows and columns from 1.
struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  // Reading order.
  friend constexpr bool operator<(Point a, Point b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, int factor) { return {a.x * factor, a.y * factor}; }
};

struct Size {
  int width = 0;
  int height = 0;

  constexpr int area() const { return width * height; }
  constexpr bool contains(Point p) const { return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height; }
  constexpr bool on_edge(Point p) const {
    return p.x == 0 || p.y == 0 || p.x == width - 1 || p.y == height - 1;
  }
  friend constexpr bool operator==(Size, Size) = default;
};

constexpr int squared_distance(Point a, Point b) {
  const Point gap = a - b;
  return gap.x * gap.x + gap.y * gap.y;
}

// In eight-way steps over open ground.
constexpr int steps_between(Point a, Point b) {
  return std::max({a.x - b.x, b.x - a.x, a.y - b.y, b.y - a.y});
}

enum class Direction : std::uint8_t { Up, Right, Down, Left, UpRight, DownRight, DownLeft, UpLeft };

inline constexpr std::array kStraightDirections{Direction::Up, Direction::Right, Direction::Down,
                                                Direction::Left};
inline constexpr std::array kDirections{Direction::Up,       Direction::Right,   Direction::Down,
                                        Direction::Left,     Direction::UpRight, Direction::DownRight,
                                        Direction::DownLeft, Direction::UpLeft};
inline constexpr std::array<Point, 8> kDeltas{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
inline constexpr std::array<std::string_view, 8> kDirectionNames{
    "up", "right", "down", "left", "up-right", "down-right", "down-left", "up-left"};

constexpr Point delta(Direction direction) { return kDeltas[to_index(direction)]; }
constexpr std::string_view name_of(Direction direction) { return kDirectionNames[to_index(direction)]; }
constexpr bool is_diagonal(Direction direction) { return delta(direction).x != 0 && delta(direction).y != 0; }

// In quarter turns clockwise, as the `rotation` setting counts them.
enum class Turn : std::uint8_t { None = 0, Right = 1, Back = 2, Left = 3 };

// By direction, then by quarter turns clockwise.
inline constexpr auto kTurned = [] {
  std::array<std::array<Direction, 4>, kDirections.size()> table{};
  for (const Direction from : kDirections) {
    Point step = delta(from);
    for (const Turn turn : {Turn::None, Turn::Right, Turn::Back, Turn::Left}) {
      table[to_index(from)][to_index(turn)] = *std::find_if(kDirections.begin(), kDirections.end(),
                                                            [&](Direction to) { return delta(to) == step; });
      step = {-step.y, step.x};
    }
  }
  return table;
}();

constexpr Direction turned(Direction direction, Turn turn) {
  return kTurned[to_index(direction)][to_index(turn)];
}

}  // namespace grotto

#pragma once

#include <vector>

#include "base/geometry.hpp"

namespace grotto {

template <typename T>
class Grid {
 public:
  Grid() = default;
  explicit Grid(Size size, T fill = T{}) : size_(size), cells_(to_index(size.area()), fill) {}

  Size size() const { return size_; }
  int width() const { return size_.width; }
  int height() const { return size_.height; }
  bool contains(Point p) const { return size_.contains(p); }

  T& operator[](Point p) { return cells_[to_index(p.y * size_.width + p.x)]; }
  const T& operator[](Point p) const { return cells_[to_index(p.y * size_.width + p.x)]; }
  const std::vector<T>& cells() const { return cells_; }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  Size size_;
  std::vector<T> cells_;
};

// Visits every point of an area in reading order.
template <typename Visit>
void for_each_point(Size size, Visit&& visit) {
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) visit(Point{x, y});
  }
}

}  // namespace grotto

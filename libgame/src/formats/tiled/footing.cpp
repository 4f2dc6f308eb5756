#include "formats/tiled/footing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace grotto {
namespace {

std::optional<Point> as_cell(double column, double row) {
  if (std::abs(column) < kFarthestCell && std::abs(row) < kFarthestCell)
    return Point{static_cast<int>(column), static_cast<int>(row)};
  return std::nullopt;
}

// As shares of an object's width and height, from its top left.
Pixels anchor_of(std::string_view alignment) {
  if (alignment.empty() || alignment == "unspecified") return {0, 1};
  return {alignment.ends_with("left")    ? 0
          : alignment.ends_with("right") ? 1
                                         : 0.5,
          alignment.starts_with("top")      ? 0
          : alignment.starts_with("bottom") ? 1
                                            : 0.5};
}

Turn nearest_turn(double degrees) {
  if (!std::isfinite(degrees)) return Turn::None;
  return static_cast<Turn>((std::lround(std::fmod(degrees, 360) / 90) + 4) % 4);
}

// Clockwise. A quarter turn is exact, so that an edge on the grid stays on it.
Pixels rotated(Pixels point, double degrees) {
  if (std::fmod(degrees, 90) == 0) {
    for (std::size_t done = 0; done < to_index(nearest_turn(degrees)); ++done) point = {-point.y, point.x};
    return point;
  }
  const double angle = degrees * std::numbers::pi / 180;
  return {point.x * std::cos(angle) - point.y * std::sin(angle),
          point.x * std::sin(angle) + point.y * std::cos(angle)};
}

std::vector<Pixels> box_corners(Pixels size, Pixels anchor) {
  const Pixels first{-anchor.x * size.x, -anchor.y * size.y};
  return {first, first + Pixels{size.x, 0}, first + size, first + Pixels{0, size.y}};
}

std::vector<Pixels> ellipse_corners(Pixels size) {
  constexpr int kCorners = 36;
  std::vector<Pixels> points;
  for (int corner = 0; corner < kCorners; ++corner) {
    const Pixels way = rotated({1, 0}, 360.0 * corner / kCorners);
    points.push_back({size.x * (1 + way.x) / 2, size.y * (1 + way.y) / 2});
  }
  return points;
}

std::vector<Pixels> corners_of(const TiledObject& shape) {
  if (!shape.points.empty()) return shape.points;
  return shape.shape == TiledObject::Shape::Ellipse ? ellipse_corners(shape.size)
                                                    : box_corners(shape.size, {});
}

std::vector<Pixels> in_cells(std::vector<Pixels> points, Pixels origin, double degrees, Pixels cell) {
  for (Pixels& point : points) {
    const Pixels on_map = origin + rotated(point, degrees);
    point = {on_map.x / cell.x, on_map.y / cell.y};
  }
  return points;
}

// A line that runs along the grid belongs to the cells below and to the right of it.
bool passes_through(Pixels from, Pixels to, Point cell) {
  double enters = 0;
  double leaves = 1;
  const auto clip = [&](double start, double end, int low) {
    if (start == end) return std::floor(start) == low;
    const double near = (low - start) / (end - start);
    const double far = (low + 1 - start) / (end - start);
    enters = std::max(enters, std::min(near, far));
    leaves = std::min(leaves, std::max(near, far));
    return enters < leaves;
  };
  return clip(from.x, to.x, cell.x) && clip(from.y, to.y, cell.y);
}

}  // namespace

std::optional<Footing> footing_of(const TiledObject& object, std::string_view alignment, Pixels shift,
                                  Pixels cell) {
  if (cell.x <= 0 || cell.y <= 0) return std::nullopt;
  const bool has_tile = (object.gid & kGidWithoutFlags) != 0;
  const Pixels size{object.size.x > 0 ? object.size.x : cell.x, object.size.y > 0 ? object.size.y : cell.y};
  const std::vector<Pixels> points = in_cells(
      has_tile ? box_corners(size, anchor_of(alignment)) : corners_of(object), object.position + shift,
      has_tile ? 90.0 * static_cast<int>(nearest_turn(object.rotation)) : object.rotation, cell);
  Pixels low = points.front();
  Pixels high = low;
  for (const Pixels point : points) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  const Pixels extent{high.x - low.x, high.y - low.y};
  // The middle of its bottom left cell's worth, so that an object a little off the grid is not misplaced.
  const std::optional<Point> foot = as_cell(std::floor(low.x + std::min(extent.x, 1.0) / 2),
                                            std::floor(high.y - std::min(extent.y, 1.0) / 2));
  const std::optional<Point> first = as_cell(std::floor(low.x), std::floor(low.y));
  const std::optional<Point> last = as_cell(std::floor(high.x), std::floor(high.y));
  if (!foot || !first || !last) return std::nullopt;
  return Footing{*foot, *first, *last, std::max(extent.x, extent.y) > 1.5};
}

Outline::Outline(const TiledObject& shape, Pixels shift, Pixels cell)
    : points_(in_cells(corners_of(shape), shape.position + shift, shape.rotation, cell)),
      // A thin rectangle may miss the middle of every cell.
      is_line_(shape.shape == TiledObject::Shape::Polyline ||
               (shape.points.empty() && (shape.size.x < cell.x || shape.size.y < cell.y))) {
  if (!is_line_ || !shape.points.empty()) return;
  const Pixels half{shape.size.x / 2, shape.size.y / 2};
  points_ = in_cells(shape.size.x < cell.x ? std::vector<Pixels>{{half.x, 0}, {half.x, shape.size.y}}
                                           : std::vector<Pixels>{{0, half.y}, {shape.size.x, half.y}},
                     shape.position + shift, shape.rotation, cell);
}

bool Outline::covers(Point cell) const {
  const Pixels middle{cell.x + 0.5, cell.y + 0.5};
  bool is_inside = false;
  for (std::size_t index = 0; index < points_.size(); ++index) {
    const Pixels from = points_[index];
    const Pixels to = points_[(index + 1) % points_.size()];
    if (is_line_) {
      if (index + 1 < points_.size() && passes_through(from, to, cell)) return true;
    } else if ((from.y > middle.y) != (to.y > middle.y) &&
               middle.x < from.x + (to.x - from.x) * (middle.y - from.y) / (to.y - from.y)) {
      is_inside = !is_inside;
    }
  }
  return is_inside;
}

Gid turned_gid(const TiledObject& object) {
  const Turn turn = nearest_turn(object.rotation);
  const auto does_both = [&](Gid flips) {
    return std::all_of(kStraightDirections.begin(), kStraightDirections.end(), [&](Direction way) {
      return flipped_by(flips, way) == turned(flipped_by(object.gid, way), turn);
    });
  };
  return (object.gid & kGidWithoutFlags) | *std::find_if(kFlips.begin(), kFlips.end(), does_both);
}

std::optional<Point> whole_cells(Pixels distance, Pixels cell) {
  if (cell.x <= 0 || cell.y <= 0) return std::nullopt;
  return as_cell(distance.x / cell.x, distance.y / cell.y);
}

}  // namespace grotto

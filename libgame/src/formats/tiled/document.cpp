#include "formats/tiled/document.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace grotto {
namespace {

Point place_after(Point place, std::string_view text) {
  for (const char symbol : text) place = symbol == '\n' ? Point{1, place.y + 1} : Point{place.x + 1, place.y};
  return place;
}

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

Pixels rotated(Pixels point, Turn turn) {
  for (std::size_t done = 0; done < to_index(turn); ++done) point = {-point.y, point.x};
  return point;
}

}  // namespace

TiledSource::TiledSource(SourceFile file, std::string_view text)
    : file_(std::move(file)), text_(text), marks_{Point{1, 1}} {
  for (std::size_t at = 0; at < text.size(); at += kStride)
    marks_.push_back(place_after(marks_.back(), text.substr(at, kStride)));
}

Place TiledSource::at(std::size_t offset) const {
  offset = std::min(offset, text_.size());
  const std::size_t mark = offset / kStride;
  const Point place = place_after(marks_[mark], text_.substr(mark * kStride, offset % kStride));
  return {file_.string(), place.y, place.x};
}

const TiledProperty* TiledHeader::property(std::string_view name) const {
  for (const TiledProperty& candidate : properties) {
    if (candidate.name == name) return &candidate;
  }
  return nullptr;
}

std::optional<Footing> footing_of(const TiledObject& object, std::string_view alignment, Pixels shift,
                                  Pixels cell) {
  if (cell.x <= 0 || cell.y <= 0) return std::nullopt;
  const Pixels size{object.size.x > 0 ? object.size.x : cell.x, object.size.y > 0 ? object.size.y : cell.y};
  const Pixels anchor = anchor_of(alignment);
  const Pixels top_left{-anchor.x * size.x, -anchor.y * size.y};
  const Turn turn = nearest_turn(object.rotation);
  const Pixels a = rotated(top_left, turn);
  const Pixels b = rotated(top_left + size, turn);
  const Pixels extent{std::abs(a.x - b.x), std::abs(a.y - b.y)};
  // The middle of its bottom left cell's worth, so that an object a little off the grid is not misplaced.
  const Pixels foot = object.position + shift +
                      Pixels{std::min(a.x, b.x) + std::min(extent.x, cell.x) / 2,
                             std::max(a.y, b.y) - std::min(extent.y, cell.y) / 2};
  const std::optional<Point> at = as_cell(std::floor(foot.x / cell.x), std::floor(foot.y / cell.y));
  if (!at) return std::nullopt;
  return Footing{*at, turn, std::max(extent.x / cell.x, extent.y / cell.y) > 1.5};
}

std::optional<Point> whole_cells(Pixels distance, Pixels cell) {
  if (cell.x <= 0 || cell.y <= 0) return std::nullopt;
  return as_cell(distance.x / cell.x, distance.y / cell.y);
}

}  // namespace grotto

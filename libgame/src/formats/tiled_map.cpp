#include "formats/tiled_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/format_number.hpp"
#include "formats/grid_text.hpp"

namespace grotto {

namespace {

Point place_after(Point place, std::string_view text) {
  for (const char symbol : text) place = symbol == '\n' ? Point{1, place.y + 1} : Point{place.x + 1, place.y};
  return place;
}

}  // namespace

TiledSource::TiledSource(std::string file, std::string_view text)
    : file_(std::move(file)), text_(text), marks_{Point{1, 1}} {
  for (std::size_t at = 0; at < text.size(); at += kStride)
    marks_.push_back(place_after(marks_.back(), text.substr(at, kStride)));
}

Place TiledSource::at(std::size_t offset) const {
  offset = std::min(offset, text_.size());
  const std::size_t mark = offset / kStride;
  const Point place = place_after(marks_[mark], text_.substr(mark * kStride, offset % kStride));
  return {file_, place.y, place.x};
}

TiledMap::TiledMap(TiledSource source, TiledHeader header)
    : source_(std::move(source)), header_(std::move(header)) {
  if (const TiledProperty* marker = property(kFormatProperty)) {
    const Place where = source_.at(marker->offset);
    const auto format = parse_integer(marker->value);
    if (!format) throw InputError(where, fmt::format("{} must be a whole number", kFormatProperty));
    check_format_number(*format, kLevelFormat, where);
    exported_by_us_ = true;
  }
  if (header_.orientation != "orthogonal") {
    throw InputError(
        place(), fmt::format("the map's orientation is '{}'; make it orthogonal in Tiled's map properties",
                             header_.orientation));
  }
  std::stable_sort(header_.tilesets.begin(), header_.tilesets.end(),
                   [](const TiledTileset& a, const TiledTileset& b) { return a.first_gid < b.first_gid; });
  if (header_.tilesets.empty()) header_.tilesets.push_back({1, ""});
  if (header_.tilesets.front().first_gid < 1)
    throw InputError(place(), "a tileset's firstgid must be at least 1");
  for (const TiledTileset& tileset : header_.tilesets)
    named_as_ours_.push_back(tileset.name.find(kTilesetName) != std::string::npos);
  if (header_.infinite) {
    canvas_ = Grid<Piece>({kMaxBoardSide, kMaxBoardSide});
    return;
  }
  check_board_size(header_.width, header_.height, place());
  if (header_.width < 1 || header_.height < 1)
    throw InputError(place(), "the map's width and height must be at least 1");
  canvas_ = Grid<Piece>({static_cast<int>(header_.width), static_cast<int>(header_.height)});
}

const TiledProperty* TiledMap::property(std::string_view name) const {
  for (const TiledProperty& candidate : header_.properties) {
    if (candidate.name == name) return &candidate;
  }
  return nullptr;
}

void TiledMap::check_size(const TiledPatch& patch) {
  constexpr int kFarthest = 1 << 29;
  if (!header_.infinite && (patch.width != header_.width || patch.height != header_.height)) {
    throw LayerError(fmt::format("is {} by {}, but the map is {} by {}", patch.width, patch.height,
                                 header_.width, header_.height));
  }
  if (!header_.infinite && (patch.x != 0 || patch.y != 0)) throw LayerError("lies partly off the map");
  if (patch.width < 0 || patch.height < 0 || patch.width > kMaxBoardSide || patch.height > kMaxBoardSide) {
    throw LayerError(fmt::format("has a chunk of {0} by {1}, outside the limit of {2} by {2}", patch.width,
                                 patch.height, kMaxBoardSide));
  }
  if (std::min(patch.x, patch.y) < -kFarthest || std::max(patch.x, patch.y) > kFarthest) {
    throw LayerError("has a chunk too far from the origin");
  }
  cells_read_ += slot(patch.width * patch.height);
  if (cells_read_ > kMaxFileBytes / sizeof(Gid)) {
    throw InputError(source_.at(patch.offset),
                     "the layers are over the limit of 64 MiB once decompressed; merge or hide some");
  }
}

void TiledMap::paint(const TiledPatch& patch, const CellReader& read_cells) {
  try {
    check_size(patch);
    const Size size{static_cast<int>(patch.width), static_cast<int>(patch.height)};
    const std::vector<Gid> gids = read_cells(slot(size.area()));
    if (gids.size() != slot(size.area())) {
      throw LayerError(fmt::format("has {} cells, but {} by {} needs {}", gids.size(), size.width,
                                   size.height, size.area()));
    }
    const Point corner{static_cast<int>(patch.x), static_cast<int>(patch.y)};
    for_each_point(size, [&](Point p) {
      const Gid gid = gids[slot(p.y * size.width + p.x)];
      if ((gid & kGidWithoutFlags) != 0) draw(corner + p, piece_for(gid, corner + p));
    });
  } catch (const LayerError& error) {
    throw InputError(
        source_.at(patch.offset),
        fmt::format("the layer '{}' {}; mend it in Tiled and save the map again", patch.layer, error.what()));
  }
}

Piece TiledMap::piece_for(Gid gid, Point at) const {
  const std::int64_t number = gid & kGidWithoutFlags;
  const auto& tilesets = header_.tilesets;
  const auto after = std::partition_point(tilesets.begin(), tilesets.end(), [&](const TiledTileset& tileset) {
    return tileset.first_gid <= number;
  });
  if (after == tilesets.begin())
    throw LayerError(fmt::format("has gid {} at {}, which is in no tileset", number, describe(at)));
  const TiledTileset& tileset = *std::prev(after);
  const std::size_t id = slot(number - tileset.first_gid);
  const bool ours =
      exported_by_us_ || (id >= kRockfallIdCount && named_as_ours_[slot(after - tilesets.begin() - 1)]);
  const std::size_t known = ours ? kTiledIds.size() : kRockfallIdCount;
  if (id >= known) {
    throw LayerError(fmt::format("has the unknown tile id {} (gid {}) at {}, where ids run from 0 to {}", id,
                                 number, describe(at), known - 1));
  }
  const Tile tile = kTiledIds[id];
  return {tile, has(tile, Trait::Faces) ? facing_of(gid) : Direction::Up};
}

Point TiledMap::on_canvas(Point at) const {
  const auto wrapped = [](int coordinate) {
    return (coordinate % kMaxBoardSide + kMaxBoardSide) % kMaxBoardSide;
  };
  return {wrapped(at.x), wrapped(at.y)};
}

void TiledMap::draw(Point at, Piece piece) {
  if (!std::exchange(anything_drawn_, true)) first_ = last_ = at;
  first_ = {std::min(first_.x, at.x), std::min(first_.y, at.y)};
  last_ = {std::max(last_.x, at.x), std::max(last_.y, at.y)};
  if (!canvas_.contains(last_ - first_)) {
    throw LayerError(fmt::format("has a tile at {0} that takes the map over the limit of {1} by {1}",
                                 describe(at), kMaxBoardSide));
  }
  canvas_[on_canvas(at)] = piece;
}

Grid<Piece> TiledMap::flattened() const {
  if (cells_read_ == 0 || (header_.infinite && !anything_drawn_)) {
    throw InputError(place(), "the map has no visible tiles; draw on a tile layer, and show it");
  }
  if (!header_.infinite) return canvas_;
  Grid<Piece> grid({last_.x - first_.x + 1, last_.y - first_.y + 1});
  for_each_point(grid.size(), [&](Point p) { grid[p] = canvas_[on_canvas(first_ + p)]; });
  return grid;
}

void TiledMap::warn_of_objects(std::string_view layer, std::size_t offset, Warnings& warnings) {
  if (std::exchange(warned_of_objects_, true)) return;
  warnings.add(source_.at(offset),
               fmt::format("only tile layers are read, so '{}' and any like it are left out", layer));
}

void TiledMap::warn_of_shift(std::string_view layer, std::size_t offset, Warnings& warnings) {
  if (std::exchange(warned_of_shift_, true)) return;
  warnings.add(source_.at(offset),
               fmt::format("the offsets of '{}' and any layer like it are ignored", layer));
}

}  // namespace grotto

#include "formats/tiled/map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include <map>
#include <tuple>
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/format_number.hpp"
#include "formats/native/grid_text.hpp"
#include "formats/source_file.hpp"
#include "formats/toml/writer.hpp"
#include "model/spelling.hpp"

namespace grotto {

namespace {

TiledHeader checked_header(TiledHeader header, const TiledSource& source) {
  if (const TiledProperty* marker = header.property(kFormatProperty)) {
    const Place where = source.at(marker->offset);
    const auto format = parse_integer(marker->value);
    if (!format) throw InputError(where, fmt::format("{} must be a whole number", kFormatProperty));
    check_format_number(*format, kLevelFormat, where);
  }
  const Place place = source.at(header.offset);
  if (header.orientation != "orthogonal") {
    throw InputError(
        place, fmt::format("the map's orientation is '{}'; make it orthogonal in Tiled's map properties",
                           excerpt(header.orientation)));
  }
  if (header.infinite) return header;
  check_board_size(header.width, header.height, place);
  if (header.width < 1 || header.height < 1)
    throw InputError(place, "the map's width and height must be at least 1");
  return header;
}

std::string_view label_of(const TiledObject& object, const TiledLayer& layer) {
  if (!object.name.empty()) return object.name;
  return object.class_name.empty() ? layer.name : object.class_name;
}

// Of a hero, a creature or an item, a large shape is a large one. Of anything else it is an area.
bool fills_a_shape(Tile tile) {
  return tile != Tile::Hero && tile != Tile::Entry && tile != Tile::Monster && tile != Tile::Item &&
         !has(tile, Trait::Faces);
}

}  // namespace

TiledMap::TiledMap(TiledSource source, TiledHeader header, std::vector<TiledTilesetEntry> tilesets,
                   Warnings& warnings)
    : source_(std::move(source)),
      header_(checked_header(std::move(header), source_)),
      tables_(read_map_tables(header_, source_, input_budget_, warnings)),
      pieces_(std::move(tilesets), source_, header_, *tables_.catalog.catalog, input_budget_, warnings),
      canvas_(header_.infinite ? Size{kMaxBoardSide, kMaxBoardSide}
                               : Size{static_cast<int>(header_.width), static_cast<int>(header_.height)}) {}

bool TiledMap::enter(const TiledLayer& layer) {
  if (!layer.visible) losses_.add(TiledLoss::Hidden, layer.name, layer.offset);
  if (layer.visible && layer.has_properties) losses_.add(TiledLoss::Properties, layer.name, layer.offset);
  return layer.visible;
}

void TiledMap::check_size(const TiledPatch& patch) {
  if (!header_.infinite && (patch.width != header_.width || patch.height != header_.height)) {
    throw LayerError(fmt::format("is {} by {}, but the map is {} by {}", patch.width, patch.height,
                                 header_.width, header_.height));
  }
  if (!header_.infinite && (patch.x != 0 || patch.y != 0)) throw LayerError("lies partly off the map");
  if (patch.width < 0 || patch.height < 0 || patch.width > kMaxBoardSide || patch.height > kMaxBoardSide) {
    throw LayerError(fmt::format("has a chunk of {0} by {1}, outside the limit of {2} by {2}", patch.width,
                                 patch.height, kMaxBoardSide));
  }
  if (std::min(patch.x, patch.y) < -kFarthestCell || std::max(patch.x, patch.y) > kFarthestCell) {
    throw LayerError("has a chunk too far from the origin");
  }
  count_cells(to_index(patch.width * patch.height), patch.offset);
}

void TiledMap::count_cells(std::size_t count, std::size_t offset) {
  cells_read_ += count;
  if (cells_read_ > kMaxFileBytes / sizeof(Gid)) {
    throw InputError(source_.at(offset),
                     "the layers are over the limit of 64 MiB once decompressed; merge or hide some");
  }
}

Point TiledMap::shift_of(const TiledLayer& layer) {
  const Point cells = whole_cells(layer.shift, header_.cell).value_or(Point{});
  if (cells.x * header_.cell.x != layer.shift.x || cells.y * header_.cell.y != layer.shift.y)
    losses_.add(TiledLoss::Shifted, layer.name, layer.offset);
  return cells;
}

void TiledMap::paint(const TiledLayer& layer, const TiledPatch& patch, const CellReader& read_cells) {
  try {
    check_size(patch);
    const Size size{static_cast<int>(patch.width), static_cast<int>(patch.height)};
    const std::vector<Gid> gids = read_cells(to_index(size.area()));
    if (gids.size() != to_index(size.area())) {
      throw LayerError(fmt::format("has {} cells, but {} by {} needs {}", gids.size(), size.width,
                                   size.height, size.area()));
    }
    const Point start = Point{static_cast<int>(patch.x), static_cast<int>(patch.y)} + shift_of(layer);
    for_each_point(size, [&](Point p) {
      const Gid gid = gids[to_index(p.y * size.width + p.x)];
      if ((gid & kGidWithoutFlags) == 0) return;
      if (const auto piece = pieces_.in_layer(gid, start + p)) draw(layer, start + p, {*piece});
    });
  } catch (const LayerError& error) {
    fail_in(layer, patch.offset, error);
  }
}

std::optional<TiledObject> TiledMap::object_from(const std::string& template_file, std::size_t offset) {
  if (template_file.empty()) return TiledObject{};
  const std::optional<TiledObject>& object = pieces_.from_template(template_file, source_.at(offset));
  if (!object) losses_.add(TiledLoss::Template, template_file, offset);
  return object;
}

void TiledMap::place_object(const TiledLayer& layer, const TiledObject& object) {
  const std::string_view label = label_of(object, layer);
  const auto lose = [&](TiledLoss loss) { losses_.add(loss, label, object.offset); };
  const bool is_shape = (object.gid & kGidWithoutFlags) == 0;
  const std::optional<Footing> footing =
      footing_of(object, pieces_.object_alignment(object.gid), layer.shift, header_.cell);
  if (is_shape && footing && object.name == kOriginObject) {
    origin_ = footing->cell;
    return;
  }
  if (!object.visible) return lose(TiledLoss::Hidden);
  if (is_shape && (object.shape == TiledObject::Shape::Text || object.class_name.empty()))
    return lose(TiledLoss::Shape);
  if (!footing) return losses_.add(TiledLoss::OffMap, layer.name, object.offset);
  try {
    const std::optional<TiledPiece> found = pieces_.as_object(object, label, footing->cell, losses_);
    if (!found) return;
    if (object.has_properties) lose(TiledLoss::Properties);
    if (footing->covers_more && is_shape && fills_a_shape(found->piece.tile))
      return fill(layer, object, *footing, {*found, true});
    if (footing->covers_more) lose(TiledLoss::Oversized);
    draw(layer, footing->cell, {*found, true});
  } catch (const LayerError& error) {
    fail_in(layer, object.offset, error);
  }
}

void TiledMap::fill(const TiledLayer& layer, const TiledObject& shape, const Footing& footing,
                    const Cell& cell) {
  // One cell beyond a finite map is enough to tell that a part is lost.
  const auto near_map = [&](Point p) {
    return header_.infinite
               ? p
               : Point{std::clamp(p.x, -1, canvas_.width()), std::clamp(p.y, -1, canvas_.height())};
  };
  const Point first = near_map(footing.first);
  const Point span = near_map(footing.last) - first;
  if (std::max(span.x, span.y) > kMaxBoardSide + 1)
    throw LayerError(
        fmt::format("has a shape that takes the map over the limit of {0} by {0}", kMaxBoardSide));
  const Size box{span.x + 1, span.y + 1};
  const Outline outline(shape, layer.shift, header_.cell);
  count_cells(to_index(box.area()) * (1 + outline.corners() / 8), shape.offset);
  bool covers_any = false;
  for_each_point(box, [&](Point p) {
    if (!outline.covers(first + p)) return;
    covers_any = true;
    draw(layer, first + p, cell);
  });
  if (!covers_any) draw(layer, footing.cell, cell);
}

void TiledMap::fail_in(const TiledLayer& layer, std::size_t offset, const LayerError& error) const {
  throw InputError(source_.at(offset),
                   fmt::format("the layer '{}' {}; {}", excerpt(layer.name), error.what(), error.remedy()));
}

Point TiledMap::on_canvas(Point at) const {
  const auto wrapped = [](int coordinate) {
    return (coordinate % kMaxBoardSide + kMaxBoardSide) % kMaxBoardSide;
  };
  return {wrapped(at.x), wrapped(at.y)};
}

void TiledMap::draw(const TiledLayer& layer, Point at, const Cell& cell) {
  if (!header_.infinite && !canvas_.contains(at))
    return losses_.add(TiledLoss::OffMap, layer.name, layer.offset);
  if (!std::exchange(anything_drawn_, true)) first_ = last_ = at;
  first_ = {std::min(first_.x, at.x), std::min(first_.y, at.y)};
  last_ = {std::max(last_.x, at.x), std::max(last_.y, at.y)};
  if (!canvas_.contains(last_ - first_)) {
    throw LayerError(fmt::format("has a tile at {0} that takes the map over the limit of {1} by {1}",
                                 describe(at), kMaxBoardSide));
  }
  Cell& below = canvas_[on_canvas(at)];
  if (cell.content.own != TileId::None) {
    const LayerId on = (*tables_.catalog.catalog)[cell.content.own].layer;
    if (on != LayerId::Object) {
      (on == LayerId::Ground ? below.ground : below.mark) = cell.content.own;
      below.has_flat_object = below.has_flat_object || cell.is_object;
      // Ground that is painted over a wall hides it in Tiled.
      if (on == LayerId::Ground && !below.is_object && is_masonry(below.content.piece.tile))
        below.content = {};
      return;
    }
  }
  // So does floor that is painted over ground.
  if (cell.content.piece.tile == Tile::Floor && !below.has_flat_object)
    below.ground = below.mark = TileId::None;
  if (cell.is_object || below.is_object) {
    const Tile covered = below.content.piece.tile;
    // An object stands on floor, whichever of their layers comes first.
    if (below.is_object && cell.content.piece.tile == Tile::Floor) return;
    if (covered != Tile::Floor && covered != Tile::Dirt && below.content != cell.content)
      losses_.add(TiledLoss::Covered, info(covered).name, layer.offset);
  }
  below = {cell.content, cell.is_object, below.ground, below.mark, below.has_flat_object};
}

// A row without a glyph takes the legend's if that has one, and is otherwise left to be named beside the
// grid.
Piece TiledMap::piece_of(const Cell& cell, Board& board) const {
  const Catalog& catalog = *board.catalog;
  const auto& [piece, row, own] = cell.content;
  Stack stack = stack_of(board, piece);
  for (const TileId id : {own, cell.ground, cell.mark}) stack.cover_with(stack_of(catalog, thing_of(id)));
  if (row != Thing::Nothing) {
    Stack named = stack;
    named.object = row;
    if ((piece.tile == Tile::Item ? catalog[item_of(row)].glyph : catalog[creature_of(row)].glyph) != 0)
      stack = named;
    for (const auto& entry : board.legend) {
      if (stack != named && stack_drawn_as(board, entry.first) == named)
        return {piece.tile, piece.facing, board.id_for({named, entry.first})};
    }
  }
  if (const std::optional<Piece> found = spelled_piece(board, stack)) return *found;
  throw InputError(place(), fmt::format("no glyph is left for {}; use fewer different stacks of tiles",
                                        in_words(catalog, stack)));
}

Board TiledMap::flattened() const {
  if (!anything_drawn_) {
    if (pieces_.left_any_out()) {
      throw InputError(place(), fmt::format("no tile of this map is a piece{}; {}", losses().likely_causes(),
                                            kHowToNameTiles));
    }
    if (cells_read_ == 0 || header_.infinite)
      throw InputError(place(), "the map has no visible tiles; draw on a tile layer, and show it");
  }
  Board board = tables_.board;
  board.grid =
      Grid<Piece>(header_.infinite ? Size{last_.x - first_.x + 1, last_.y - first_.y + 1} : canvas_.size());
  std::map<std::tuple<Tile, Thing, TileId, TileId, TileId>, Piece> known;
  for_each_point(board.grid.size(), [&](Point p) {
    const Cell& cell = canvas_[on_canvas(corner() + p)];
    const auto& [piece, row, own] = cell.content;
    board.grid[p] = piece;
    if (row == Thing::Nothing && own == TileId::None && cell.ground == TileId::None &&
        cell.mark == TileId::None)
      return;
    const auto [entry, is_new] = known.try_emplace({piece.tile, row, own, cell.ground, cell.mark});
    if (is_new) entry->second = piece_of(cell, board);
    board.grid[p].stack = entry->second.stack;
    if (row != Thing::Nothing && stack_of(board, board.grid[p]).object != row)
      board.placed[p].name = name_of(*board.catalog, row);
  });
  return board;
}

TiledLosses TiledMap::losses() const {
  TiledLosses all = losses_;
  pieces_.add_losses(all);
  return all;
}

SharedCatalog TiledMap::catalog_with_art(Warnings& warnings) const {
  const std::string looks = pieces_.looks(source_, warnings);
  if (looks.empty()) return tables_.catalog.catalog;
  CatalogBuilder builder;
  builder.add_catalog(*tables_.catalog.catalog, source_.file().string());
  builder.add_written(looks, source_.file().string());

  return builder.build().catalog;
}

}  // namespace grotto

#pragma once

#include <functional>
#include <vector>

#include "formats/catalog/builder.hpp"
#include "formats/tiled/footing.hpp"
#include "formats/tiled/layer_data.hpp"
#include "formats/tiled/map_tables.hpp"
#include "formats/tiled/pieces.hpp"

namespace grotto {

// Flattens the visible layers as they are read, so that a file of many never needs room for more than one.
class TiledMap {
 public:
  // Gives a patch's cells, told how many there should be. May throw LayerError.
  using CellReader = std::function<std::vector<Gid>(std::size_t)>;

  // All of these throw InputError.
  TiledMap(TiledSource source, TiledHeader header, std::vector<TiledTilesetEntry> tilesets,
           Warnings& warnings);
  // Whether the layer or group is to be read.
  bool enter(const TiledLayer& layer);
  void paint(const TiledLayer& layer, const TiledPatch& patch, const CellReader& read_cells);
  // What an object is before its own keys are read: empty, or its template's. Nothing if it has to be left
  // out.
  std::optional<TiledObject> object_from(const std::string& template_file, std::size_t offset);
  void place_object(const TiledLayer& layer, const TiledObject& object);
  void skip_image(const TiledLayer& layer) { losses_.add(TiledLoss::ImageLayer, layer.name, layer.offset); }
  // A board of the pieces, with what its tables say before the grid. An infinite map is cropped to what is
  // drawn.
  Board flattened() const;

  const TiledSource& source() const { return source_; }
  const TiledHeader& header() const { return header_; }
  Place place() const { return source_.at(header_.offset); }
  const MapTables& tables() const { return tables_; }
  bool is_in_own_tiles() const { return pieces_.are_authors_own(); }
  // Where the first cell of an exported board has been moved to, on the flattened one.
  Point origin() const { return origin_ ? *origin_ - corner() : Point{}; }
  TiledLosses losses() const;
  // Its catalog, with the pictures of its named tiles as art.
  SharedCatalog catalog_with_art(Warnings& warnings) const;

 private:
  struct Cell {
    TiledPiece content;
    bool is_object = false;
    TileId ground = TileId::None;
    TileId mark = TileId::None;
    // Whether an object gave either of those.
    bool has_flat_object = false;
  };

  void check_size(const TiledPatch& patch);
  void count_cells(std::size_t count, std::size_t offset);
  Point corner() const { return header_.infinite ? first_ : Point{}; }
  void fill(const TiledLayer& layer, const TiledObject& shape, const Footing& footing, const Cell& cell);
  Point shift_of(const TiledLayer& layer);
  void draw(const TiledLayer& layer, Point at, const Cell& cell);
  Point on_canvas(Point at) const;
  Piece piece_of(const Cell& cell, Board& board) const;
  [[noreturn]] void fail_in(const TiledLayer& layer, std::size_t offset, const LayerError& error) const;

  TiledSource source_;
  TiledHeader header_;
  InputBudget input_budget_;
  MapTables tables_;
  TiledPieces pieces_;
  TiledLosses losses_;
  // Coordinates wrap round it. No two cells meet, as the drawn area is never let grow larger.
  Grid<Cell> canvas_;
  bool anything_drawn_ = false;
  Point first_;
  Point last_;
  std::optional<Point> origin_;
  std::size_t cells_read_ = 0;
};

}  // namespace grotto

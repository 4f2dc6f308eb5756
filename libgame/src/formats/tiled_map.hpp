#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "formats/tiled_data.hpp"

// A Tiled map as it is read, the same from JSON and from XML. Offsets count bytes in the source.
namespace grotto {

class TiledSource {
 public:
  TiledSource(std::string file, std::string_view text);

  const std::string& file() const { return file_; }
  std::string_view text() const { return text_; }
  Place at(std::size_t offset) const;

 private:
  std::string file_;
  std::string_view text_;
  // The line and column at every kStride bytes. One for each line could take more room than the text.
  static constexpr std::size_t kStride = 256;
  std::vector<Point> marks_;
};

struct TiledProperty {
  std::string name;
  std::string value;
  std::size_t offset = 0;
};

struct TiledTileset {
  std::int64_t first_gid = 0;
  std::string name;  // or the file that holds it, which is never opened
};

struct TiledHeader {
  std::string orientation;
  bool infinite = false;
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::vector<TiledProperty> properties;
  std::vector<TiledTileset> tilesets;
  std::size_t offset = 0;
};

// A rectangle of cells: a whole layer, or one chunk of it.
struct TiledPatch {
  std::string_view layer;
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::size_t offset = 0;
};

// Flattens the visible layers as they are read, so that a file of many never needs room for more than one.
class TiledMap {
 public:
  // Gives a patch's cells, told how many there should be. May throw LayerError.
  using CellReader = std::function<std::vector<Gid>(std::size_t)>;

  // All of these throw InputError.
  TiledMap(TiledSource source, TiledHeader header);
  void paint(const TiledPatch& patch, const CellReader& read_cells);
  // An infinite map is cropped to what is drawn.
  Grid<Piece> flattened() const;

  const TiledSource& source() const { return source_; }
  const TiledHeader& header() const { return header_; }
  Place place() const { return source_.at(header_.offset); }
  const TiledProperty* property(std::string_view name) const;

  void warn_of_objects(std::string_view layer, std::size_t offset, Warnings& warnings);
  void warn_of_shift(std::string_view layer, std::size_t offset, Warnings& warnings);

 private:
  void check_size(const TiledPatch& patch);
  Piece piece_for(Gid gid, Point at) const;
  void draw(Point at, Piece piece);
  Point on_canvas(Point at) const;

  TiledSource source_;
  TiledHeader header_;
  bool exported_by_us_ = false;
  // For each tileset, whether its name is that of our own.
  std::vector<bool> named_as_ours_;
  // Coordinates wrap round it. No two cells meet, as the drawn area is never let grow larger.
  Grid<Piece> canvas_;
  bool anything_drawn_ = false;
  Point first_;
  Point last_;
  std::size_t cells_read_ = 0;
  bool warned_of_objects_ = false;
  bool warned_of_shift_ = false;
};

}  // namespace grotto

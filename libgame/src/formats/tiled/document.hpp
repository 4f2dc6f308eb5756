#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "formats/source_file.hpp"
#include "formats/tiled/tile_ids.hpp"

// The parts of a Tiled map or tileset, the same from JSON and from XML. Offsets count bytes in the source.
namespace grotto {

class TiledSource {
 public:
  TiledSource(SourceFile file, std::string_view text);

  const SourceFile& file() const { return file_; }
  std::string_view text() const { return text_; }
  Place at(std::size_t offset) const;

 private:
  SourceFile file_;
  std::string_view text_;
  // The line and column at every kStride bytes. One for each line could take more room than the text.
  static constexpr std::size_t kStride = 256;
  std::vector<Point> marks_;
};

struct Pixels {
  double x = 0;
  double y = 0;

  friend Pixels operator+(Pixels a, Pixels b) { return {a.x + b.x, a.y + b.y}; }
};

struct TiledProperty {
  std::string name;
  std::string value;
  std::size_t offset = 0;
};

// In pixels.
struct TiledRectangle {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;
};

struct TiledFrame {
  std::int64_t tile = 0;
  std::int64_t milliseconds = 0;
};

struct TiledTile {
  std::string class_name;
  bool has_properties = false;
  // In a collection of images: its own file, and the part of that. A side of 0 reaches to the edge.
  std::string image{};
  TiledRectangle part{};
  std::vector<TiledFrame> animation{};
};

// One image that a tileset's tiles are cut from. Lengths are in pixels.
struct TiledSheet {
  std::string image;
  std::int64_t tile_width = 0;
  std::int64_t tile_height = 0;
  std::int64_t margin = 0;
  std::int64_t spacing = 0;
  // A colour that stands for clear, with or without its #.
  std::string clear_colour;
  // As when the ids were given out, though the image may have grown since. 0 if it is not given.
  std::int64_t columns = 0;
};

struct TiledTileset {
  std::string name;
  std::int64_t tile_count = 0;
  // The point of a tile object that its position gives, such as "topleft".
  std::string object_alignment;
  // By id. Most tiles of a sheet have no entry.
  std::map<std::int64_t, TiledTile> tiles;
  TiledSheet sheet{};
};

// A tileset as a map lists it: embedded, or in the file that `source` names.
struct TiledTilesetEntry {
  std::int64_t first_gid = 1;
  std::string source;
  TiledTileset contents;
  std::size_t offset = 0;
};

struct TiledHeader {
  std::string orientation;
  bool infinite = false;
  std::int64_t width = 0;
  std::int64_t height = 0;
  Pixels cell;
  std::vector<TiledProperty> properties;
  std::size_t offset = 0;

  const TiledProperty* property(std::string_view name) const;
};

// A layer or a group.
struct TiledLayer {
  std::string name;
  bool visible = true;
  bool has_properties = false;
  // With that of the groups round it.
  Pixels shift;
  std::size_t offset = 0;
};

// A rectangle of cells: a whole layer, or one chunk of it.
struct TiledPatch {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::size_t offset = 0;
};

struct TiledObject {
  enum class Shape : std::uint8_t { Rectangle, Ellipse, Polygon, Polyline, Text };

  std::string name;
  std::string class_name;
  // Unless it has a tile. A point is a rectangle with no size.
  Shape shape = Shape::Rectangle;
  // Of a polygon or a polyline, from its position.
  std::vector<Pixels> points;
  // 0 for a shape or a text.
  Gid gid = 0;
  Pixels position;
  // 0 if it is not given.
  Pixels size;
  // Clockwise about its position, in degrees.
  double rotation = 0;
  bool visible = true;
  bool has_properties = false;
  std::size_t offset = 0;
};

// The element or the key that gives an object each shape.
inline constexpr auto kShapeKeys =
    std::to_array<std::pair<const char*, TiledObject::Shape>>({{"ellipse", TiledObject::Shape::Ellipse},
                                                               {"polygon", TiledObject::Shape::Polygon},
                                                               {"polyline", TiledObject::Shape::Polyline},
                                                               {"text", TiledObject::Shape::Text}});

// What objects made from it are, where they do not say otherwise.
struct TiledTemplate {
  TiledObject object;
  // The tileset in which the object's gid counts.
  std::string tileset;
  std::int64_t first_gid = 1;
};

// These throw InputError.
TiledTileset read_tileset_json(const TiledSource& source);
TiledTileset read_tileset_xml(const TiledSource& source);
TiledTemplate read_template_json(const TiledSource& source);
TiledTemplate read_template_xml(const TiledSource& source);

// No coordinate is beyond this, so that the sum or difference of a few stays within an int.
inline constexpr int kFarthestCell = 1 << 28;

}  // namespace grotto

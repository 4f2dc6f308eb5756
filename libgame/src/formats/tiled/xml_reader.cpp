#include <fmt/core.h>

#include <charconv>
#include <pugixml.hpp>
#include <utility>

#include "base/input_budget.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/native/grid_text.hpp"
#include "formats/tiled/import.hpp"
#include "formats/xml_text.hpp"

namespace grotto {
namespace {

using pugi::xml_node;

std::int64_t xml_number(xml_node node, const char* name, const TiledSource& source,
                        std::optional<std::int64_t> otherwise = std::nullopt) {
  const pugi::xml_attribute attribute = node.attribute(name);
  if (const auto number = attribute.empty() ? otherwise : parse_integer(attribute.value())) return *number;
  throw InputError(
      source.at(offset_of(node)),
      fmt::format("<{}> needs a whole number as its {}; save it again in Tiled", node.name(), name));
}

Pixels xml_pixels(xml_node node, const char* x, const char* y) {
  return {node.attribute(x).as_double(), node.attribute(y).as_double()};
}

// Tiled 1.9 alone wrote `class` for `type`.
std::string xml_class(xml_node node) {
  const std::string name = node.attribute("class").value();
  return name.empty() ? node.attribute("type").value() : name;
}

bool has_xml_properties(xml_node node) { return !node.child("properties").child("property").empty(); }

TiledHeader xml_header(xml_node map, const TiledSource& source) {
  TiledHeader header;
  header.offset = offset_of(map);
  header.orientation = map.attribute("orientation").as_string("orthogonal");
  header.infinite = map.attribute("infinite").as_bool();
  if (!header.infinite) {
    header.width = xml_number(map, "width", source);
    header.height = xml_number(map, "height", source);
  }
  for (const xml_node property : map.child("properties").children("property")) {
    header.properties.push_back({property.attribute("name").value(),
                                 property.attribute("value").as_string(property.text().get()),
                                 offset_of(property)});
  }
  header.cell = xml_pixels(map, "tilewidth", "tileheight");
  return header;
}

TiledTile xml_tile(xml_node tile) {
  TiledTile read{xml_class(tile),
                 has_xml_properties(tile),
                 tile.child("image").attribute("source").value(),
                 {tile.attribute("x").as_llong(), tile.attribute("y").as_llong(),
                  tile.attribute("width").as_llong(), tile.attribute("height").as_llong()}};
  for (const xml_node frame : tile.child("animation").children("frame"))
    read.animation.push_back({frame.attribute("tileid").as_llong(), frame.attribute("duration").as_llong()});
  return read;
}

TiledTileset xml_tileset(xml_node tileset, const TiledSource& source) {
  TiledTileset read{tileset.attribute("name").value(),
                    tileset.attribute("tilecount").as_llong(),
                    tileset.attribute("objectalignment").value(),
                    {}};
  for (const xml_node tile : tileset.children("tile"))
    read.tiles[xml_number(tile, "id", source)] = xml_tile(tile);
  const xml_node image = tileset.child("image");
  read.sheet = {image.attribute("source").value(),          tileset.attribute("tilewidth").as_llong(),
                tileset.attribute("tileheight").as_llong(), tileset.attribute("margin").as_llong(),
                tileset.attribute("spacing").as_llong(),    image.attribute("trans").value(),
                tileset.attribute("columns").as_llong()};
  return read;
}

std::vector<TiledTilesetEntry> xml_tilesets(xml_node map, const TiledSource& source) {
  std::vector<TiledTilesetEntry> tilesets;
  for (const xml_node tileset : map.children("tileset")) {
    tilesets.push_back({xml_number(tileset, "firstgid", source), tileset.attribute("source").value(),
                        xml_tileset(tileset, source), offset_of(tileset)});
  }
  return tilesets;
}

// From "0,0 16,-8.5".
std::vector<Pixels> xml_points(xml_node shape) {
  std::vector<Pixels> points;
  const auto decimal = [](std::string_view text) {
    double number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
  };
  for (std::string_view rest = trim(shape.attribute("points").value()); !rest.empty(); rest = trim(rest)) {
    if (points.size() == kMostValues) break;
    const double x = decimal(take_until(rest, ','));
    points.push_back({x, decimal(take_until(rest, ' '))});
  }
  return points;
}

// `read` is its template's object, or an empty one.
TiledObject xml_object(xml_node object, TiledObject read, const TiledSource& source) {
  const std::int64_t gid = xml_number(object, "gid", source, read.gid);
  if (!std::in_range<Gid>(gid))
    throw InputError(source.at(offset_of(object)),
                     "<object> needs a tile id as its gid; save it again in Tiled");
  read.gid = static_cast<Gid>(gid);
  if (!object.attribute("name").empty()) read.name = object.attribute("name").value();
  if (!xml_class(object).empty()) read.class_name = xml_class(object);
  for (const auto& [key, shape] : kShapeKeys) {
    if (object.child(key).empty()) continue;
    read.shape = shape;
    read.points = xml_points(object.child(key));
  }
  read.position = xml_pixels(object, "x", "y");
  read.size = {object.attribute("width").as_double(read.size.x),
               object.attribute("height").as_double(read.size.y)};
  read.rotation = object.attribute("rotation").as_double(read.rotation);
  read.visible = object.attribute("visible").as_bool(read.visible);
  read.has_properties = read.has_properties || has_xml_properties(object);
  read.offset = offset_of(object);
  return read;
}

// Looked up once for a layer, however many chunks it has.
struct XmlData {
  explicit XmlData(xml_node layer)
      : data(layer.child("data")),
        encoding(data.attribute("encoding")),
        compression(data.attribute("compression").value()) {}

  xml_node data;
  pugi::xml_attribute encoding;
  std::string_view compression;
};

// `frame` gives the size and `cells` holds the data: a layer and its <data>, or a <chunk> as both.
void paint_xml_patch(const TiledLayer& whole, const XmlData& layer, xml_node frame, xml_node cells,
                     TiledMap& map) {
  const TiledSource& source = map.source();
  const TiledPatch patch{.x = xml_number(frame, "x", source, 0),
                         .y = xml_number(frame, "y", source, 0),
                         .width = xml_number(frame, "width", source, map.header().width),
                         .height = xml_number(frame, "height", source, map.header().height),
                         .offset = offset_of(frame)};
  map.paint(whole, patch, [&](std::size_t expected) {
    if (!layer.encoding.empty())
      return decode_cells({cells.text().get(), layer.encoding.value(), layer.compression}, expected);
    std::vector<Gid> gids;
    for (const xml_node tile : cells.children("tile"))
      gids.push_back(parse_gid(tile.attribute("gid").as_string("0")));
    return gids;
  });
}

void paint_xml_layers(xml_node parent, Pixels shift, TiledMap& map) {
  for (const xml_node layer : parent.children()) {
    const std::string_view kind = layer.name();
    if (kind != "group" && kind != "layer" && kind != "objectgroup" && kind != "imagelayer") continue;
    const TiledLayer whole{layer.attribute("name").value(), layer.attribute("visible").as_bool(true),
                           has_xml_properties(layer), shift + xml_pixels(layer, "offsetx", "offsety"),
                           offset_of(layer)};
    if (!map.enter(whole)) continue;
    const XmlData cells(layer);
    if (kind == "group") {
      paint_xml_layers(layer, whole.shift, map);
    } else if (kind == "imagelayer") {
      map.skip_image(whole);
    } else if (kind == "objectgroup") {
      for (const xml_node object : layer.children("object")) {
        if (const auto model = map.object_from(object.attribute("template").value(), offset_of(object)))
          map.place_object(whole, xml_object(object, *model, map.source()));
      }
    } else if (map.header().infinite) {
      for (const xml_node chunk : cells.data.children("chunk"))
        paint_xml_patch(whole, cells, chunk, chunk, map);
    } else {
      paint_xml_patch(whole, cells, layer, cells.data, map);
    }
  }
}

// Gives the root, which must be of this kind.
xml_node parse_xml(const TiledSource& source, std::string_view kind, std::string_view extension,
                   pugi::xml_document& document) {
  const auto place_at = [&](std::size_t offset) { return source.at(offset); };
  const std::optional<std::size_t> cut =
      load_xml(source.text(), place_at, "save it again in Tiled", document);
  const xml_node root = document.document_element();
  if (cut) {
    // What was parsed may be over a plainer limit.
    check_board_size(root.attribute("width").as_llong(), root.attribute("height").as_llong(),
                     source.at(offset_of(root)));
    fail_over_limit(source.at(*cut), kMostXmlParts, "XML tags and attributes", "save the layers as CSV");
  }
  if (std::string_view(root.name()) != kind) {
    throw InputError(source.at(offset_of(root)),
                     fmt::format("this XML holds a <{}>, not a Tiled <{}>; save one as {}",
                                 excerpt(root.name()), kind, extension));
  }
  return root;
}

}  // namespace

TiledMap read_tiled_xml(const TiledSource& source, Warnings& warnings) {
  pugi::xml_document document;
  const xml_node root = parse_xml(source, "map", ".tmx", document);
  TiledMap map(source, xml_header(root, source), xml_tilesets(root, source), warnings);
  paint_xml_layers(root, {}, map);
  return map;
}

TiledTileset read_tileset_xml(const TiledSource& source) {
  pugi::xml_document document;
  return xml_tileset(parse_xml(source, "tileset", ".tsx", document), source);
}

TiledTemplate read_template_xml(const TiledSource& source) {
  pugi::xml_document document;
  const xml_node root = parse_xml(source, "template", ".tx", document);
  const xml_node tileset = root.child("tileset");
  return {xml_object(root.child("object"), {}, source), tileset.attribute("source").value(),
          xml_number(tileset, "firstgid", source, 1)};
}

}  // namespace grotto

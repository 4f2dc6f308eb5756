#include <fmt/core.h>

#include <pugixml.hpp>
#include <sstream>

#include "base/allowance.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/grid_text.hpp"
#include "formats/tiled_export.hpp"
#include "formats/tiled_import.hpp"

namespace grotto {
namespace {

using pugi::xml_node;

// Of the element's `<`.
std::size_t offset_of(xml_node node) { return slot(std::max<std::ptrdiff_t>(node.offset_debug() - 1, 0)); }

// Room for two layers of the largest size, written as <tile> elements.
constexpr std::size_t kMostXmlParts = 4'500'000;

// The start of the text that holds no more tags and attributes than the limit.
std::string_view within_xml_limit(std::string_view text) {
  std::size_t parts = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if ((text[at] == '<' || text[at] == '=') && ++parts > kMostXmlParts) return text.substr(0, at);
  }
  return text;
}

class XmlDepthCheck : public pugi::xml_tree_walker {
 public:
  explicit XmlDepthCheck(const TiledSource& source) : source_(&source) {}

  bool for_each(xml_node& node) override {
    if (node.type() == pugi::node_element && depth() >= kMaxNesting)
      fail_as_too_deep(source_->at(offset_of(node)));
    return true;
  }

 private:
  const TiledSource* source_;
};

std::int64_t xml_number(xml_node node, const char* name, const TiledSource& source,
                        std::optional<std::int64_t> otherwise = std::nullopt) {
  const pugi::xml_attribute attribute = node.attribute(name);
  if (const auto number = attribute.empty() ? otherwise : parse_integer(attribute.value())) return *number;
  throw InputError(
      source.at(offset_of(node)),
      fmt::format("<{}> needs a whole number as its {}; save the map again in Tiled", node.name(), name));
}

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
  for (const xml_node tileset : map.children("tileset")) {
    header.tilesets.push_back({xml_number(tileset, "firstgid", source),
                               tileset.attribute("source").as_string(tileset.attribute("name").value())});
  }
  return header;
}

// Looked up once for a layer, however many chunks it has.
struct XmlLayer {
  explicit XmlLayer(xml_node layer)
      : name(layer.attribute("name").value()),
        data(layer.child("data")),
        encoding(data.attribute("encoding")),
        compression(data.attribute("compression").value()) {}

  std::string_view name;
  xml_node data;
  pugi::xml_attribute encoding;
  std::string_view compression;
};

// `frame` gives the size and `cells` holds the data: a layer and its <data>, or a <chunk> as both.
void paint_xml_patch(const XmlLayer& layer, xml_node frame, xml_node cells, TiledMap& map) {
  const TiledSource& source = map.source();
  const TiledPatch patch{.layer = layer.name,
                         .x = xml_number(frame, "x", source, 0),
                         .y = xml_number(frame, "y", source, 0),
                         .width = xml_number(frame, "width", source, map.header().width),
                         .height = xml_number(frame, "height", source, map.header().height),
                         .offset = offset_of(frame)};
  map.paint(patch, [&](std::size_t expected) {
    if (!layer.encoding.empty())
      return decode_cells({cells.text().get(), layer.encoding.value(), layer.compression}, expected);
    std::vector<Gid> gids;
    for (const xml_node tile : cells.children("tile"))
      gids.push_back(parse_gid(tile.attribute("gid").as_string("0")));
    return gids;
  });
}

void paint_xml_layers(xml_node parent, TiledMap& map, Warnings& warnings) {
  for (const xml_node layer : parent.children()) {
    if (!layer.attribute("visible").as_bool(true)) continue;
    const std::string_view kind = layer.name();
    const char* name = layer.attribute("name").value();
    if (layer.attribute("offsetx").as_double() != 0 || layer.attribute("offsety").as_double() != 0) {
      map.warn_of_shift(name, offset_of(layer), warnings);
    }
    if (kind == "group") {
      paint_xml_layers(layer, map, warnings);
    } else if (kind == "layer" && map.header().infinite) {
      const XmlLayer whole(layer);
      for (const xml_node chunk : whole.data.children("chunk")) paint_xml_patch(whole, chunk, chunk, map);
    } else if (kind == "layer") {
      paint_xml_patch(XmlLayer(layer), layer, layer.child("data"), map);
    } else if (kind == "imagelayer" || !layer.child("object").empty()) {
      map.warn_of_objects(name, offset_of(layer), warnings);
    }
  }
}

struct XmlAttribute {
  XmlAttribute(const char* key, std::string_view text) : name(key), value(text) {}
  XmlAttribute(const char* key, int number) : name(key), value(std::to_string(number)) {}

  const char* name;
  std::string value;
};

xml_node add_element(xml_node parent, const char* name, std::initializer_list<XmlAttribute> attributes) {
  xml_node element = parent.append_child(name);
  for (const XmlAttribute& attribute : attributes)
    element.append_attribute(attribute.name) = attribute.value.c_str();
  return element;
}

void add_tileset(xml_node map) {
  const int count = static_cast<int>(kTiledIds.size());
  const xml_node tileset = add_element(map, "tileset",
                                       {{"firstgid", 1},
                                        {"name", kTilesetName},
                                        {"tilewidth", kTilePixels},
                                        {"tileheight", kTilePixels},
                                        {"tilecount", count},
                                        {"columns", kTilesetColumns}});
  add_element(
      tileset, "image",
      {{"source", kTilesetImage}, {"width", kTilesetPixels.width}, {"height", kTilesetPixels.height}});
  for (int id = 0; id < count; ++id)
    add_element(tileset, "tile", {{"id", id}, {"type", info(kTiledIds[slot(id)]).name}});
}

}  // namespace

TiledMap read_tiled_xml(const TiledSource& source, Warnings& warnings) {
  pugi::xml_document document;
  const std::string_view text = within_xml_limit(source.text());
  const pugi::xml_parse_result parsed = document.load_buffer(
      text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
  // What was parsed before a fault is kept, and may be over a plainer limit.
  XmlDepthCheck depth_check(source);
  document.traverse(depth_check);
  const xml_node root = document.document_element();
  if (text.size() < source.text().size()) {
    check_board_size(root.attribute("width").as_llong(), root.attribute("height").as_llong(),
                     source.at(offset_of(root)));
    fail_over_limit(source.at(text.size()), kMostXmlParts, "XML tags and attributes",
                    "save the layers as CSV");
  }
  if (!parsed) {
    throw InputError(source.at(slot(parsed.offset)),
                     fmt::format("this is not valid XML ({}); save the map again in Tiled",
                                 lowercase(parsed.description())));
  }
  if (std::string_view(root.name()) != "map") {
    throw InputError(source.at(offset_of(root)),
                     fmt::format("this XML holds a <{}>, not a Tiled <map>; save one as .tmx", root.name()));
  }
  TiledMap map(source, xml_header(root, source));
  paint_xml_layers(root, map, warnings);
  return map;
}

std::string write_tiled_xml(const ExportedMap& map) {
  const Size size = map.cells.size();
  pugi::xml_document document;
  const xml_node root = add_element(document, "map",
                                    {{"version", kTiledVersion},
                                     {"orientation", "orthogonal"},
                                     {"renderorder", "right-down"},
                                     {"width", size.width},
                                     {"height", size.height},
                                     {"tilewidth", kTilePixels},
                                     {"tileheight", kTilePixels},
                                     {"infinite", 0},
                                     {"nextlayerid", 2},
                                     {"nextobjectid", 1}});
  const xml_node properties = add_element(root, "properties", {});
  for (const ExportedProperty& property : map.properties) {
    add_element(properties, "property",
                {{"name", property.name}, {"type", property.type}, {"value", property.value}});
  }
  add_tileset(root);
  const xml_node layer = add_element(root, "layer",
                                     {{"id", 1},
                                      {"name", "Board"},
                                      {"width", size.width},
                                      {"height", size.height},
                                      {"visible", 1},
                                      {"opacity", 1}});
  add_element(layer, "data", {{"encoding", "csv"}}).text() = ("\n" + map.csv() + "\n").c_str();
  std::ostringstream text;
  document.save(text, " ");
  return text.str();
}

}  // namespace grotto

#include <nlohmann/json.hpp>
#include <pugixml.hpp>
#include <sstream>

#include "formats/tiled/export.hpp"

namespace grotto {
namespace {

using Json = nlohmann::json;
using pugi::xml_node;

constexpr const char* kOriginLayer = "Origin";

Json json_tileset(const ExportedTileset& tileset) {
  Json tiles = Json::array();
  for (const ExportedTileset::Entry& tile : tileset.tiles)
    tiles.push_back({{"id", tiles.size()}, {"type", tile.class_name}});
  return {{"firstgid", tileset.first_gid},
          {"name", tileset.name},
          {"image", tileset.image},
          {"imagewidth", tileset.pixels().width},
          {"imageheight", tileset.pixels().height},
          {"tilewidth", kTilePixels},
          {"tileheight", kTilePixels},
          {"columns", kTilesetColumns},
          {"tilecount", tileset.tiles.size()},
          {"margin", 0},
          {"spacing", 0},
          {"tiles", tiles}};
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

void add_tileset(xml_node map, const ExportedTileset& tileset) {
  const int count = static_cast<int>(tileset.tiles.size());
  const xml_node element = add_element(map, "tileset",
                                       {{"firstgid", tileset.first_gid},
                                        {"name", tileset.name},
                                        {"tilewidth", kTilePixels},
                                        {"tileheight", kTilePixels},
                                        {"tilecount", count},
                                        {"columns", kTilesetColumns}});
  add_element(
      element, "image",
      {{"source", tileset.image}, {"width", tileset.pixels().width}, {"height", tileset.pixels().height}});
  for (int id = 0; id < count; ++id)
    add_element(element, "tile", {{"id", id}, {"type", tileset.tiles[to_index(id)].class_name}});
}

}  // namespace

std::string write_tiled_json(const ExportedMap& map) {
  Json properties = Json::array();
  for (const ExportedProperty& property : map.properties) {
    const Json value = property.type == "string" ? Json(property.value) : Json::parse(property.value);
    properties.push_back({{"name", property.name}, {"type", property.type}, {"value", value}});
  }
  const Size size = map.layers.front().cells.size();
  Json layers = Json::array();
  for (const ExportedLayer& layer : map.layers)
    layers.push_back({{"type", "tilelayer"},
                      {"id", layers.size() + 1},
                      {"name", layer.name},
                      {"visible", true},
                      {"opacity", 1},
                      {"x", 0},
                      {"y", 0},
                      {"width", size.width},
                      {"height", size.height},
                      {"data", Json::array()}});
  if (map.has_origin) {
    const Json origin{{"id", 1},         {"name", kOriginObject}, {"point", true},
                      {"visible", true}, {"x", kTilePixels / 2},  {"y", kTilePixels / 2}};
    layers.push_back({{"type", "objectgroup"},
                      {"id", layers.size() + 1},
                      {"name", kOriginLayer},
                      {"visible", true},
                      {"locked", true},
                      {"opacity", 1},
                      {"x", 0},
                      {"y", 0},
                      {"objects", Json::array({origin})}});
  }
  Json tilesets = Json::array();
  for (const ExportedTileset& tileset : map.tilesets) tilesets.push_back(json_tileset(tileset));
  const Json document{{"type", "map"},
                      {"version", kTiledVersion},
                      {"orientation", "orthogonal"},
                      {"renderorder", "right-down"},
                      {"infinite", false},
                      {"width", size.width},
                      {"height", size.height},
                      {"tilewidth", kTilePixels},
                      {"tileheight", kTilePixels},
                      {"nextlayerid", static_cast<int>(map.layers.size()) + 2},
                      {"nextobjectid", 2},
                      {"properties", properties},
                      {"tilesets", tilesets},
                      {"layers", layers}};
  std::string text = document.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
  // The library would give each cell a line. Keys are sorted, so the layers' data are the first lists to be
  // empty.
  for (const ExportedLayer& layer : map.layers) text.insert(text.find("[]") + 1, "\n" + layer.csv());
  return text;
}

std::string write_tiled_xml(const ExportedMap& map) {
  const Size size = map.layers.front().cells.size();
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
                                     {"nextlayerid", static_cast<int>(map.layers.size()) + 2},
                                     {"nextobjectid", 2}});
  const xml_node properties = add_element(root, "properties", {});
  for (const ExportedProperty& property : map.properties) {
    add_element(properties, "property",
                {{"name", property.name}, {"type", property.type}, {"value", property.value}});
  }
  for (const ExportedTileset& tileset : map.tilesets) add_tileset(root, tileset);
  int id = 0;
  for (const ExportedLayer& layer : map.layers) {
    const xml_node element = add_element(root, "layer",
                                         {{"id", ++id},
                                          {"name", layer.name},
                                          {"width", size.width},
                                          {"height", size.height},
                                          {"visible", 1},
                                          {"opacity", 1}});
    add_element(element, "data", {{"encoding", "csv"}}).text() = ("\n" + layer.csv() + "\n").c_str();
  }
  if (map.has_origin) {
    const xml_node layer =
        add_element(root, "objectgroup",
                    {{"id", ++id}, {"name", kOriginLayer}, {"visible", 1}, {"locked", 1}, {"opacity", 1}});
    add_element(layer, "object",
                {{"id", 1}, {"name", kOriginObject}, {"x", kTilePixels / 2}, {"y", kTilePixels / 2}})
        .append_child("point");
  }
  std::ostringstream text;
  document.save(text, " ");
  return text.str();
}

}  // namespace grotto

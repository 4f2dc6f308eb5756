#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/tiled_export.hpp"
#include "formats/tiled_import.hpp"

namespace grotto {
namespace {

using Json = nlohmann::json;

constexpr const char* kOffsetKey = "@offset";

// The parser keeps no positions, so each object is given its own as one more key. Also bounds the nesting.
std::string with_offsets(const TiledSource& source) {
  const std::string_view text = source.text();
  std::string marked;
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char symbol = text[at];
    marked += symbol;
    if (in_string && symbol == '\\') marked += text.substr(++at, 1);
    if (symbol == '"') in_string = !in_string;
    if (in_string) continue;
    if (symbol == '}' || symbol == ']') --depth;
    if ((symbol == '{' || symbol == '[') && ++depth > kMaxNesting) source.fail_as_too_deep(at);
    if (symbol == '{' &&
        !trim(text.substr(at + 1, text.find_first_not_of(" \t\n", at + 1) - at)).starts_with('}')) {
      marked += fmt::format("\"{}\":{},", kOffsetKey, at);
    }
  }
  return marked;
}

[[noreturn]] void fail_as_bad_json(const TiledSource& source, std::size_t offset, std::string_view what) {
  // The library's message begins with its own code and position.
  const std::size_t cause = what.find(": ");
  throw InputError(source.at(offset),
                   fmt::format("this is not valid JSON ({}); save the map again in Tiled",
                               cause == std::string_view::npos ? what : what.substr(cause + 2, 200)));
}

Json parse_json(const TiledSource& source) {
  Json document = Json::parse(with_offsets(source), nullptr, false);
  if (!document.is_discarded()) return document;
  try {
    // Only the text as written gives the error's true place.
    return Json::parse(source.text());
  } catch (const Json::parse_error& error) {
    fail_as_bad_json(source, std::max<std::size_t>(error.byte, 1) - 1, error.what());
  } catch (const Json::exception& error) {
    fail_as_bad_json(source, 0, error.what());
  }
}

std::string property_text(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

// Typed access to an object. A key that is missing or null reads as empty, unless it is a number.
class JsonObject {
 public:
  JsonObject(const Json& value, const TiledSource& source) : value_(&value), source_(&source) {}

  const Json& operator[](const char* key) const { return has(key) ? value_->at(key) : nothing_; }
  bool has(const char* key) const { return value_->contains(key) && !value_->at(key).is_null(); }
  std::size_t offset() const {
    return (*this)[kOffsetKey].is_number_unsigned() ? (*this)[kOffsetKey].get<std::size_t>() : 0;
  }

  [[noreturn]] void fail(const char* key, std::string_view expected) const {
    throw InputError(source_->at(offset()),
                     fmt::format("\"{}\" must be {}; save the map again in Tiled", key, expected));
  }

  std::string text(const char* key, const char* otherwise = "") const {
    if (!has(key)) return otherwise;
    if (!(*this)[key].is_string()) fail(key, "text");
    return (*this)[key].get<std::string>();
  }
  bool flag(const char* key, bool otherwise) const {
    if (!has(key)) return otherwise;
    if (!(*this)[key].is_boolean()) fail(key, "true or false");
    return (*this)[key].get<bool>();
  }
  std::int64_t number(const char* key) const {
    const auto value = parse_integer(number_text((*this)[key]));
    if (!value) fail(key, "given, as a whole number");
    return *value;
  }
  std::vector<JsonObject> objects(const char* key) const {
    std::vector<JsonObject> all;
    if (has(key) && !(*this)[key].is_array()) fail(key, "a list");
    for (const Json& item : (*this)[key]) {
      if (!item.is_object()) fail(key, "a list of objects");
      all.emplace_back(item, *source_);
    }
    return all;
  }

  // Scripts write 20.0 or "20" for 20.
  static std::string number_text(const Json& value) {
    return value.is_number_float() ? fmt::format("{}", value.get<double>()) : property_text(value);
  }

 private:
  const Json* value_;
  const TiledSource* source_;
  Json nothing_;
};

std::vector<TiledProperty> json_properties(const JsonObject& map, const TiledSource& source) {
  std::vector<TiledProperty> properties;
  if (const Json& before_1_2 = map["properties"]; before_1_2.is_object()) {
    const std::size_t offset = JsonObject(before_1_2, source).offset();
    for (const auto& item : before_1_2.items()) {
      if (item.key() != kOffsetKey) properties.push_back({item.key(), property_text(item.value()), offset});
    }
    return properties;
  }
  for (const JsonObject& property : map.objects("properties")) {
    if (!property.has("value")) property.fail("value", "given");
    properties.push_back({property.text("name"), property_text(property["value"]), property.offset()});
  }
  return properties;
}

TiledHeader json_header(const JsonObject& map, const TiledSource& source) {
  TiledHeader header;
  header.offset = map.offset();
  header.orientation = map.text("orientation", "orthogonal");
  header.infinite = map.flag("infinite", false);
  if (!header.infinite) {
    header.width = map.number("width");
    header.height = map.number("height");
  }
  header.properties = json_properties(map, source);
  for (const JsonObject& tileset : map.objects("tilesets")) {
    header.tilesets.push_back(
        {tileset.number("firstgid"), tileset.text(tileset.has("source") ? "source" : "name")});
  }
  return header;
}

void paint_json_patch(const JsonObject& layer, const JsonObject& part, TiledMap& map) {
  TiledPatch patch{.layer = layer.text("name"), .offset = part.offset()};
  patch.width = part.has("width") ? part.number("width") : map.header().width;
  patch.height = part.has("height") ? part.number("height") : map.header().height;
  patch.x = part.has("x") ? part.number("x") : 0;
  patch.y = part.has("y") ? part.number("y") : 0;
  map.paint(patch, [&](std::size_t expected) {
    const Json& data = part["data"];
    if (data.is_string()) {
      return decode_cells(
          {data.get_ref<const std::string&>(), layer.text("encoding", "base64"), layer.text("compression")},
          expected);
    }
    if (!data.is_array()) throw LayerError("has no data");
    std::vector<Gid> gids;
    for (const Json& cell : data) {
      const bool is_plain = cell.is_number_unsigned() && cell.get<std::uint64_t>() <= kGidWithoutFlags;
      gids.push_back(is_plain ? cell.get<Gid>() : parse_gid(JsonObject::number_text(cell)));
    }
    return gids;
  });
}

void paint_json_layers(const JsonObject& parent, TiledMap& map, Warnings& warnings) {
  for (const JsonObject& layer : parent.objects("layers")) {
    if (!layer.flag("visible", true)) continue;
    const std::string name = layer.text("name");
    const auto is_set = [&](const char* key) { return layer.has(key) && layer[key] != 0; };
    if (is_set("offsetx") || is_set("offsety")) map.warn_of_shift(name, layer.offset(), warnings);
    // Tiled 1.9 wrote `class` for `type`, so what a layer holds is the surer sign of its kind.
    if (layer.has("layers")) {
      paint_json_layers(layer, map, warnings);
    } else if (layer.has("chunks")) {
      for (const JsonObject& chunk : layer.objects("chunks")) paint_json_patch(layer, chunk, map);
    } else if (layer.has("data") || layer.text("type") == "tilelayer") {
      paint_json_patch(layer, layer, map);
    } else if (!layer["objects"].empty() || layer.has("image")) {
      map.warn_of_objects(name, layer.offset(), warnings);
    }
  }
}

Json json_tileset() {
  Json tiles = Json::array();
  for (const Tile tile : kTiledIds) tiles.push_back({{"id", tiles.size()}, {"type", info(tile).name}});
  return {{"firstgid", 1},
          {"name", kTilesetName},
          {"image", kTilesetImage},
          {"imagewidth", kTilesetPixels.width},
          {"imageheight", kTilesetPixels.height},
          {"tilewidth", kTilePixels},
          {"tileheight", kTilePixels},
          {"columns", kTilesetColumns},
          {"tilecount", kTiledIds.size()},
          {"margin", 0},
          {"spacing", 0},
          {"tiles", tiles}};
}

}  // namespace

TiledMap read_tiled_json(const TiledSource& source, Warnings& warnings) {
  const Json document = parse_json(source);
  const JsonObject root(document, source);
  if (!root.has("layers")) {
    throw InputError(source.at(root.offset()),
                     "this JSON has no \"layers\", so it is not a Tiled map; save one as .tmj");
  }
  TiledMap map(source, json_header(root, source));
  paint_json_layers(root, map, warnings);
  return map;
}

std::string write_tiled_json(const ExportedMap& map) {
  Json properties = Json::array();
  for (const ExportedProperty& property : map.properties) {
    const Json value = property.type == "string" ? Json(property.value) : Json::parse(property.value);
    properties.push_back({{"name", property.name}, {"type", property.type}, {"value", value}});
  }
  const Size size = map.cells.size();
  const Json layer{{"type", "tilelayer"},
                   {"id", 1},
                   {"name", "Board"},
                   {"visible", true},
                   {"opacity", 1},
                   {"x", 0},
                   {"y", 0},
                   {"width", size.width},
                   {"height", size.height},
                   {"data", Json::array()}};
  const Json document{{"type", "map"},
                      {"version", kTiledVersion},
                      {"orientation", "orthogonal"},
                      {"renderorder", "right-down"},
                      {"infinite", false},
                      {"width", size.width},
                      {"height", size.height},
                      {"tilewidth", kTilePixels},
                      {"tileheight", kTilePixels},
                      {"nextlayerid", 2},
                      {"nextobjectid", 1},
                      {"properties", properties},
                      {"tilesets", Json::array({json_tileset()})},
                      {"layers", Json::array({layer})}};
  std::string text = document.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
  // The library would give each cell a line. Keys are sorted, so the layer's data is the first list to be
  // empty.
  return text.insert(text.find("[]") + 1, "\n" + map.csv());
}

}  // namespace grotto

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "base/text.hpp"
#include "formats/json_text.hpp"
#include "formats/tiled/import.hpp"

namespace grotto {
namespace {

using Json = nlohmann::json;

constexpr const char* kOffsetKey = "@offset";

// The list of plain numbers that opens at this offset, without its brackets. Empty if there is none.
std::string_view number_list_at(std::string_view text, std::size_t at) {
  if (at >= text.size() || text[at] != '[') return {};
  const auto* const end = std::find_if(text.begin() + at + 1, text.end(), [](char symbol) {
    return (symbol < '0' || symbol > '9') && symbol != ',' && symbol != ' ' && symbol != '\n' &&
           symbol != '\t';
  });
  return end != text.end() && *end == ']' ? std::string_view(text.begin() + at + 1, end) : std::string_view();
}

// Cells are the bulk of a map, and would take eight times their text once parsed. So each long list of them
// is overwritten with its offset, and read later from the source. Other offsets stay as they were.
std::string without_cells(std::string_view text) {
  constexpr std::string_view kKey = "\"data\"";
  constexpr std::size_t kLongList = 64;
  std::string lean(text);
  for (std::size_t at = text.find(kKey); at != std::string_view::npos; at = text.find(kKey, at)) {
    const bool is_quoted = at > 0 && text[at - 1] == '\\';
    at = text.find_first_not_of(": \t\n", at + kKey.size());
    const std::string_view list = number_list_at(text, at);
    if (is_quoted || list.size() < kLongList) continue;
    const std::string offset = std::to_string(at);
    lean.replace(at, list.size() + 2, list.size() + 2, ' ');
    lean.replace(at, offset.size(), offset);
  }
  return lean;
}

// The parser keeps no positions, so each object is given its own as one more key.
std::string with_offsets(std::string_view text, const std::vector<std::size_t>& objects) {
  std::string marked;
  std::size_t copied = 0;
  for (const std::size_t at : objects) {
    const std::size_t next = text.find_first_not_of(' ', at + 1);
    if (next == std::string_view::npos || text[next] == '}') continue;
    marked.append(text.substr(copied, at + 1 - copied)).append(fmt::format("\"{}\":{},", kOffsetKey, at));
    copied = at + 1;
  }
  return std::move(marked.append(text.substr(copied)));
}

// Where an offset in the marked text lies in the source, counted from the last mark before it.
std::size_t unmarked_offset(std::string_view marked, std::size_t offset) {
  const std::string key = fmt::format("{{\"{}\":", kOffsetKey);
  const std::size_t mark = marked.substr(0, offset).rfind(key);
  if (mark == std::string_view::npos) return offset;
  std::string_view rest = marked.substr(0, offset).substr(mark + key.size());
  const std::int64_t object = parse_integer(take_until(rest, ',')).value_or(0);
  return to_index(object) + 1 + rest.size();
}

[[noreturn]] void fail_as_bad_json(const TiledSource& source, std::size_t offset, std::string_view what) {
  // The library's message begins with its own code and position, and goes on to quote the marked text.
  if (const std::size_t cause = what.find(": "); cause != std::string_view::npos)
    what.remove_prefix(cause + 2);
  throw InputError(source.at(offset), fmt::format("this is not valid JSON ({}); save it again in Tiled",
                                                  what.substr(0, 200).substr(0, what.find("; last read"))));
}

std::string marked_json(const TiledSource& source) {
  std::vector<std::size_t> objects;
  const std::string text = bounded_json(
      without_cells(source.text()), [&](std::size_t at) { return source.at(at); }, &objects);
  return with_offsets(text, objects);
}

Json parse_json(const TiledSource& source) {
  const std::string marked = marked_json(source);
  try {
    return Json::parse(marked);
  } catch (const Json::parse_error& error) {
    fail_as_bad_json(source, unmarked_offset(marked, std::max<std::size_t>(error.byte, 1) - 1), error.what());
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
                     fmt::format("\"{}\" must be {}; save it again in Tiled", key, expected));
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
  std::int64_t number_or(const char* key, std::int64_t otherwise) const {
    return has(key) ? number(key) : otherwise;
  }
  double decimal(const char* key, double otherwise = 0) const {
    if (!has(key)) return otherwise;
    return (*this)[key].is_number() ? (*this)[key].get<double>() : static_cast<double>(number(key));
  }
  Pixels pixels(const char* x, const char* y) const { return {decimal(x), decimal(y)}; }
  // Tiled 1.9 alone wrote `class` for `type`.
  std::string class_name() const { return text("class").empty() ? text("type") : text("class"); }
  bool has_properties() const { return !(*this)["properties"].empty(); }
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
  header.cell = map.pixels("tilewidth", "tileheight");
  header.properties = json_properties(map, source);
  return header;
}

TiledTile json_tile(const JsonObject& tile) {
  TiledTile read{tile.class_name(),
                 tile.has_properties(),
                 tile.text("image"),
                 {tile.number_or("x", 0), tile.number_or("y", 0), tile.number_or("width", 0),
                  tile.number_or("height", 0)}};
  for (const JsonObject& frame : tile.objects("animation"))
    read.animation.push_back({frame.number("tileid"), frame.number_or("duration", 0)});
  return read;
}

TiledTileset json_tileset(const JsonObject& tileset, const TiledSource& source) {
  TiledTileset read{
      tileset.text("name"), tileset.number_or("tilecount", 0), tileset.text("objectalignment"), {}};
  read.sheet = {
      tileset.text("image"),          tileset.number_or("tilewidth", 0), tileset.number_or("tileheight", 0),
      tileset.number_or("margin", 0), tileset.number_or("spacing", 0),   tileset.text("transparentcolor"),
      tileset.number_or("columns", 0)};
  if (const Json& before_1_2 = tileset["tiles"]; before_1_2.is_object()) {
    for (const auto& item : before_1_2.items()) {
      if (const auto id = parse_integer(item.key())) {
        read.tiles[*id] = json_tile(JsonObject(item.value(), source));
        read.tiles[*id].has_properties = tileset["tileproperties"].contains(item.key());
      }
    }
    return read;
  }
  for (const JsonObject& tile : tileset.objects("tiles")) read.tiles[tile.number("id")] = json_tile(tile);
  return read;
}

std::vector<TiledTilesetEntry> json_tilesets(const JsonObject& map, const TiledSource& source) {
  std::vector<TiledTilesetEntry> tilesets;
  for (const JsonObject& tileset : map.objects("tilesets")) {
    tilesets.push_back({tileset.number("firstgid"), tileset.text("source"), json_tileset(tileset, source),
                        tileset.offset()});
  }
  return tilesets;
}

// `read` is its template's object, or an empty one.
TiledObject json_object(const JsonObject& object, TiledObject read) {
  const std::int64_t gid = object.number_or("gid", read.gid);
  if (!std::in_range<Gid>(gid)) object.fail("gid", "a tile id");
  read.gid = static_cast<Gid>(gid);
  if (object.has("name")) read.name = object.text("name");
  if (!object.class_name().empty()) read.class_name = object.class_name();
  for (const auto& [key, shape] : kShapeKeys) {
    if (!object.has(key) || object[key] == false) continue;
    read.shape = shape;
    read.points.clear();
    if (!object[key].is_array()) continue;
    for (const JsonObject& point : object.objects(key)) read.points.push_back(point.pixels("x", "y"));
  }
  read.position = object.pixels("x", "y");
  read.size = {object.decimal("width", read.size.x), object.decimal("height", read.size.y)};
  read.rotation = object.decimal("rotation", read.rotation);
  read.visible = object.flag("visible", read.visible);
  read.has_properties = read.has_properties || object.has_properties();
  read.offset = object.offset();
  return read;
}

void paint_json_patch(const TiledLayer& whole, const JsonObject& layer, const JsonObject& part,
                      TiledMap& map) {
  const TiledPatch patch{.x = part.number_or("x", 0),
                         .y = part.number_or("y", 0),
                         .width = part.number_or("width", map.header().width),
                         .height = part.number_or("height", map.header().height),
                         .offset = part.offset()};
  map.paint(whole, patch, [&](std::size_t expected) {
    const Json& data = part["data"];
    if (data.is_string()) {
      return decode_cells(
          {data.get_ref<const std::string&>(), layer.text("encoding", "base64"), layer.text("compression")},
          expected);
    }
    const std::string_view list =
        data.is_number_unsigned() ? number_list_at(map.source().text(), data.get<std::size_t>()) : "";
    if (!list.empty()) return decode_cells({list, "csv", ""}, expected);
    if (!data.is_array()) throw LayerError("has no data");
    std::vector<Gid> gids;
    for (const Json& cell : data) {
      const bool is_plain = cell.is_number_unsigned() && cell.get<std::uint64_t>() <= kGidWithoutFlags;
      gids.push_back(is_plain ? cell.get<Gid>() : parse_gid(JsonObject::number_text(cell)));
    }
    return gids;
  });
}

void paint_json_layers(const JsonObject& parent, Pixels shift, TiledMap& map) {
  for (const JsonObject& layer : parent.objects("layers")) {
    const TiledLayer whole{layer.text("name"), layer.flag("visible", true), layer.has_properties(),
                           shift + layer.pixels("offsetx", "offsety"), layer.offset()};
    if (!map.enter(whole)) continue;
    // Tiled 1.9 wrote `class` for `type`, so what a layer holds is the surer sign of its kind.
    if (layer.has("layers")) {
      paint_json_layers(layer, whole.shift, map);
    } else if (layer.has("chunks")) {
      for (const JsonObject& chunk : layer.objects("chunks")) paint_json_patch(whole, layer, chunk, map);
    } else if (layer.has("data") || layer.text("type") == "tilelayer") {
      paint_json_patch(whole, layer, layer, map);
    } else if (layer.has("image")) {
      map.skip_image(whole);
    } else {
      for (const JsonObject& object : layer.objects("objects")) {
        if (const auto model = map.object_from(object.text("template"), object.offset()))
          map.place_object(whole, json_object(object, *model));
      }
    }
  }
}

}  // namespace

TiledMap read_tiled_json(const TiledSource& source, Warnings& warnings) {
  const Json document = parse_json(source);
  const JsonObject root(document, source);
  if (!root.has("layers")) {
    throw InputError(source.at(root.offset()),
                     "this JSON has no \"layers\", so it is not a Tiled map; save one as .tmj");
  }
  TiledMap map(source, json_header(root, source), json_tilesets(root, source), warnings);
  paint_json_layers(root, {}, map);
  return map;
}

TiledTileset read_tileset_json(const TiledSource& source) {
  const Json document = parse_json(source);
  const JsonObject root(document, source);
  if (root.has("layers") || !(root.has("tiles") || root.has("image") || root.has("name")))
    throw InputError(source.at(root.offset()), "this JSON is not a Tiled tileset; save one as .tsj");
  return json_tileset(root, source);
}

TiledTemplate read_template_json(const TiledSource& source) {
  const Json document = parse_json(source);
  const JsonObject root(document, source);
  if (!root["object"].is_object())
    throw InputError(source.at(root.offset()), "this JSON is not a Tiled template; save one as .tj");
  const JsonObject tileset(root["tileset"], source);
  return {json_object(JsonObject(root["object"], source), {}), tileset.text("source"),
          tileset.number_or("firstgid", 1)};
}

}  // namespace grotto

#include "formats/tiled/export.hpp"

#include <fmt/core.h>

#include <map>
#include "base/text.hpp"
#include "formats/native/board_tables.hpp"
#include "formats/tiled/glyphs.hpp"
#include "formats/tiled/pieces.hpp"

namespace grotto {
namespace {

// A seed is text because Tiled's whole numbers have only 32 bits.
std::string property_type(SettingType type) {
  switch (type) {
    case SettingType::Whole: return "int";
    case SettingType::Decimal: return "float";
    case SettingType::Flag: return "bool";
    default: return "string";
  }
}

// `stand_in` gives the text for each character that XML forbids.
template <typename StandIn>
std::string with_xml_characters(std::string_view text, StandIn stand_in) {
  std::string safe;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    const bool is_allowed = character < ' ' ? character == '\t' || character == '\n' || character == '\r'
                                            : character != 0xFFFE && character != 0xFFFF;
    safe += is_allowed ? to_utf8(character) : stand_in(character);
  }
  return safe;
}

// Saying it twice would undo what the map's author changes in Tiled.
bool is_said_by_tiles(std::string_view table, const TomlEntry& entry) {
  if (table == "board") return entry.key == "width" || entry.key == "height";
  if (table == "door") return entry.key == "role";
  const bool is_diagonal = entry.value.find('-') != std::string::npos;
  return table == "piece" && (entry.key == "tile" || entry.key == "creature" || entry.key == "item" ||
                              (entry.key == "facing" && !is_diagonal));
}

std::vector<ExportedLayer> layers_of(const Board& board, const std::vector<ExportedTileset>& tilesets) {
  const auto gid_of = [&](const Stack& piece) -> Gid {
    for (const ExportedTileset& tileset : tilesets) {
      const auto found =
          std::find_if(tileset.tiles.begin(), tileset.tiles.end(),
                       [&](const ExportedTileset::Entry& entry) { return entry.piece == piece; });
      if (found != tileset.tiles.end())
        return static_cast<Gid>(tileset.first_gid + (found - tileset.tiles.begin()));
    }
    return 0;
  };
  const Grid<Gid> blank(board.grid.size());
  std::vector<ExportedLayer> layers{{"Ground", blank}, {"Marks", blank}, {"Board", blank}};
  const bool has_layers = !board.catalog->tiles.empty();
  std::map<std::tuple<Tile, StackId, std::string>, std::array<Gid, kLayerNames.size()>> known;
  for_each_point(board.grid.size(), [&](Point p) {
    const Piece piece = board.grid[p];
    const auto placed = board.placed.find(p);
    const std::string name = placed == board.placed.end() ? "" : placed->second.name;
    const auto [entry, is_new] = known.try_emplace({piece.tile, piece.stack, name});
    if (is_new) {
      const Stack stack = stack_of(board, piece);
      const Stack object = name.empty() ? Stack{stack.object}
                                        : stack_named(*board.catalog, name).value_or(Stack{stack.object});
      const auto flat_gid = [&](LayerId layer) { return gid_of(stack_of(*board.catalog, stack.on(layer))); };
      // Floor is opaque, so with layers it goes at the bottom.
      entry->second = {flat_gid(LayerId::Ground), stack.has(LayerId::Mark) ? flat_gid(LayerId::Mark) : 0,
                       has_layers && stack.tile() == Tile::Floor ? 0 : gid_of(object)};
    }
    for (std::size_t layer = 0; layer < layers.size(); ++layer) layers[layer].cells[p] = entry->second[layer];
    if (has(piece.tile, Trait::Faces)) layers.back().cells[p] |= flips_for(piece.facing);
  });
  if (!has_layers) layers.erase(layers.begin(), layers.end() - 1);
  return layers;
}

std::string details_of(const Board& board) {
  Credits unsafe;
  for (const CreditField& field : kCreditFields) {
    const std::string& credit = board.credits.*field.text;
    if (xml_safe(credit) != credit) unsafe.*field.text = credit;
  }
  Board rest = board;
  rest.credits = unsafe;
  rest.settings = {};
  std::string text;
  for (TomlSection& section : board_sections(rest)) {
    std::erase_if(section.entries,
                  [&](const TomlEntry& entry) { return is_said_by_tiles(section.name, entry); });
    const bool is_only_a_place =
        (section.name == "door" || section.name == "piece") && section.entries.size() == 2;
    if (!is_only_a_place) text += section.text();
  }
  text += board.catalog->source + idle_stock_rows(board);
  // Any such character stands in a string, where TOML can escape it.
  return with_xml_characters(trim(text), [](char32_t character) {
    return fmt::format("\\u{:04X}", static_cast<std::uint32_t>(character));
  });
}

}  // namespace

std::string xml_safe(std::string_view text) {
  return with_xml_characters(text, [](char32_t) { return to_utf8(kReplacementCharacter); });
}

std::string ExportedLayer::csv() const {
  std::string text;
  for_each_point(cells.size(), [&](Point p) {
    if (!text.empty()) text += p.x == 0 ? ",\n" : ",";
    text += std::to_string(cells[p]);
  });
  return text;
}

std::vector<ExportedTileset> tilesets_for(const Board& board, const Path& map) {
  ExportedTileset usual{kTilesetName, kTilesetImage, 1, {}};
  for (const Tile tile : kTiledIds) usual.tiles.push_back({std::string(info(tile).name), {thing_of(tile)}});
  const Catalog& catalog = *board.catalog;
  if (catalog.digest == 0 && board.count(Tile::Water) + board.count(Tile::Item) == 0) return {usual};
  ExportedTileset own{kOwnTilesetName,
                      xml_safe(map.stem().string()) + "-pieces.png",
                      1 + static_cast<int>(kTiledIds.size()),
                      {}};
  const PieceNames names(catalog);
  own.tiles.push_back({std::string(info(Tile::Water).name), {thing_of(Tile::Water)}});
  for (const OwnTile& tile : catalog.tiles)
    own.tiles.push_back(
        {names.class_for("tile", tile.name), stack_of(catalog, thing_of(catalog.id_of(tile)))});
  for (const CreatureKind& kind : std::span(catalog.creatures).subspan(1))
    own.tiles.push_back({names.class_for("creature", kind.name), stack_named(catalog, kind.name).value()});
  for (const Item& item : catalog.items)
    own.tiles.push_back({names.class_for("item", item.name), stack_named(catalog, item.name).value()});
  return {usual, own};
}

ExportedMap export_tiled_map(const Board& board, const Path& file) {
  ExportedMap map{tilesets_for(board, file), {}, {}};
  map.layers = layers_of(board, map.tilesets);
  const auto add = [&](std::string_view name, const std::string& type, const std::string& value) {
    if (!value.empty()) map.properties.push_back({std::string(name), type, value});
  };
  add(kFormatProperty, "int", std::to_string(kLevelFormat));
  for (const CreditField& field : kCreditFields)
    add(field.key, "string", xml_safe(board.credits.*field.text));
  for (const auto& [setting, value] : board.settings.values()) {
    add(setting->name, property_type(setting->type), setting->format(value));
  }
  const std::string details = details_of(board);
  const std::string glyphs = chosen_glyphs(board);
  add(kDetailsProperty, "string", details);
  add(kGlyphsProperty, "string", glyphs);
  map.has_origin =
      !glyphs.empty() ||
      std::any_of(kPositionedTables.begin(), kPositionedTables.end(), [&](std::string_view table) {
        return details.find(fmt::format("[[{}]]", table)) != std::string::npos;
      });
  return map;
}

}  // namespace grotto

#include "formats/tiled/import.hpp"

#include <fmt/core.h>

#include "formats/native/board_tables.hpp"
#include "formats/native/fixture_tables.hpp"
#include "formats/tiled/export.hpp"
#include "formats/tiled/glyphs.hpp"
#include "formats/toml/fields.hpp"
#include "model/spelling.hpp"

namespace grotto {
namespace {

void apply_property(const TiledProperty& property, const Place& place, Board& board, Warnings& warnings) {
  if (property.name == kFormatProperty || property.name == kDetailsProperty ||
      property.name == kGlyphsProperty || property.name == kCatalogProperty ||
      property.name == kMechanicsProperty)
    return;
  KeyNames known{kCatalogProperty, kMechanicsProperty};
  for (const CreditField& field : kCreditFields) {
    known.push_back(field.key);
    if (property.name != field.key) continue;
    board.credits.*field.text = property.value;
    return;
  }
  if (find_setting(property.name) != nullptr) {
    board.settings.parse(property.name, property.value, place);
    return;
  }
  if (is_full(warnings)) return;
  for (const SettingInfo& setting : setting_table()) known.push_back(setting.name);
  warnings.add(place, fmt::format("unknown property '{}' is ignored{}", excerpt(property.name),
                                  suggestion(property.name, known)));
}

// Where Rockfall's program departs from its description, which the cave preset follows.
Overrides rockfall_settings() {
  Overrides overrides;
  overrides.set(&Settings::preset, Preset::Cave);
  overrides.set(&Settings::magic_eggs, MagicEggs::Guardian);
  overrides.set(&Settings::bombs_roll, false);
  overrides.set(&Settings::amoeba_min_ticks_to_grow, 100);
  return overrides;
}

void complete_as_rockfall(Board& board, const Place& place, Warnings& warnings) {
  const Size inner = board.grid.size();
  check_board_size(inner.width + 2, inner.height + 2, place);
  Grid<Piece> bordered({inner.width + 2, inner.height + 2}, {Tile::Border});
  for_each_point(inner, [&](Point p) { bordered[p + Point{1, 1}] = board.grid[p]; });
  board.grid = std::move(bordered);
  std::map<Point, Placed> placed;
  for (auto& [at, one] : board.placed) placed.emplace(at + Point{1, 1}, std::move(one));
  board.placed = std::move(placed);
  if (board.count(Tile::Hero) == 0) {
    warnings.add(place, "the map has no start tile, so the hero takes its top left cell");
    board.grid[{1, 1}] = {Tile::Hero};
    board.placed.erase({1, 1});
  }
  if (board.count(Tile::ClosedExit) == 0) board.grid[{inner.width + 1, inner.height}] = {Tile::ClosedExit};
  board.settings = rockfall_settings().under(board.settings);
  if (board.settings.resolve().required_count == 0) board.settings.set(&Settings::required_count, 1);
}

void move_positions(toml::table& details, Point by) {
  const auto move = [](toml::table& table, std::string_view key, int distance) {
    auto* const number = table.get_as<std::int64_t>(key);
    if (number != nullptr && number->get() > 0 && number->get() < kFarthestCell) number->get() += distance;
  };
  for (const std::string_view name : kPositionedTables) {
    toml::array* const tables = details.get_as<toml::array>(name);
    if (tables == nullptr) continue;
    for (toml::node& node : *tables) {
      if (toml::table* const table = node.as_table()) {
        move(*table, "row", by.y);
        move(*table, "column", by.x);
      }
    }
  }
}

void apply_details(const Fields& tables, Board& board, Warnings& warnings) {
  tables.warn_of_unknown_keys(board_table_names(), warnings);
  read_board_details(tables, board, warnings);
  const std::optional<Fields> heading = tables.table("board");
  if (!heading) return;
  const Credits exact = read_credits(*heading);
  for (const CreditField& field : kCreditFields) {
    // Unless the property has been edited since.
    if (board.credits.*field.text == xml_safe(exact.*field.text))
      board.credits.*field.text = exact.*field.text;
  }
}

void check_playable(const Board& board, const TiledMap& map, Warnings& warnings) {
  check_creature_count(board, map.place());
  if (starts_of(board).empty()) {
    throw InputError(map.place(), fmt::format("this map has no start{}; draw a tile named hero; {}",
                                              map.losses().likely_causes(), kHowToNameTiles));
  }
  if (std::vector<Diagnostic> faults = missing_fixtures(board, map.tables().catalog.mentions);
      !faults.empty())
    throw InputError(std::move(faults));
  const bool has_exit = board.count(Tile::ClosedExit) + board.count(Tile::OpenExit) > 0;
  if (!has_exit && board.mechanics.empty() && map.header().property(kFormatProperty) == nullptr)
    warnings.add(map.place(), "the map has no exit; draw a tile whose class is closed exit or open exit");
}

}  // namespace

Board import_tiled_map(const TiledMap& map, Warnings& warnings) {
  Board board = map.flattened();
  set_catalog(board, map.catalog_with_art(warnings));
  map.losses().report(map.source(), warnings);
  return Errors::collect([&](const Errors& errors) {
    errors.each(map.header().properties, [&](const TiledProperty& property) {
      apply_property(property, map.source().at(property.offset), board, warnings);
    });
    if (map.header().property(kFormatProperty) == nullptr && !map.is_in_own_tiles())
      complete_as_rockfall(board, map.place(), warnings);
    if (const TiledProperty* glyphs = map.header().property(kGlyphsProperty))
      restore_glyphs(glyphs->value, map.origin(), board);
    move_positions(*map.tables().details, map.origin());
    if (errors.attempt([&] { apply_details(Fields(*map.tables().details, errors), board, warnings); }))
      check_playable(board, map, warnings);
    return std::move(board);
  });
}

}  // namespace grotto

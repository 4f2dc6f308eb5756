#include "formats/tiled_import.hpp"

#include <fmt/core.h>

#include "formats/board_tables.hpp"
#include "formats/toml_fields.hpp"

namespace grotto {
namespace {

void apply_property(const TiledProperty& property, const Place& place, Board& board, Warnings& warnings) {
  if (property.name == kFormatProperty || property.name == kDetailsProperty) return;
  KeyNames known;
  for (const CreditField& field : kCreditFields) {
    known.push_back(field.key);
    if (property.name != field.key) continue;
    board.credits.*field.text = property.value;
    return;
  }
  if (find_setting(property.name) != nullptr) {
    board.rules.set(property.name, property.value, place);
    return;
  }
  if (is_full(warnings)) return;
  for (const SettingInfo& setting : setting_table()) known.push_back(setting.name);
  warnings.add(place, fmt::format("unknown property '{}' is ignored{}", property.name,
                                  suggestion(property.name, known)));
}

// Where Rockfall's program departs from its description, which the cave preset follows.
Overrides rockfall_rules() {
  Overrides rules;
  rules.set("preset", "cave");
  rules.set("magicEggs", "guardian");
  rules.set("bombsRoll", "false");
  rules.set("amoebaMinTicksToGrow", 100);
  return rules;
}

void complete_as_rockfall(Board& board, const Place& place, Warnings& warnings) {
  const Size inner = board.grid.size();
  check_board_size(inner.width + 2, inner.height + 2, place);
  Grid<Piece> bordered({inner.width + 2, inner.height + 2}, {Tile::Border});
  for_each_point(inner, [&](Point p) { bordered[p + Point{1, 1}] = board.grid[p]; });
  board.grid = std::move(bordered);
  if (board.count(Tile::Hero) == 0) {
    warnings.add(place, "the map has no start tile, so the hero takes its top left cell");
    board.grid[{1, 1}] = {Tile::Hero};
  }
  if (board.count(Tile::ClosedExit) == 0) board.grid[{inner.width + 1, inner.height}] = {Tile::ClosedExit};
  board.rules = rockfall_rules().under(board.rules);
  if (board.rules.resolve().required_count == 0) board.rules.set("requiredCount", 1);
}

void apply_details(const TiledProperty& details, const std::string& file, Board& board, Warnings& warnings) {
  const toml::table document = parse_toml(details.value, fmt::format("{} (property {})", file, details.name));
  const Fields tables(document);
  tables.warn_of_unknown_keys({"door", "piece", "label", "proof"}, warnings);
  read_board_details(tables, board, warnings);
}

}  // namespace

Board import_tiled_map(const TiledMap& map, Warnings& warnings) {
  Board board;
  board.grid = map.flattened();
  for (const TiledProperty& property : map.header().properties) {
    apply_property(property, map.source().at(property.offset), board, warnings);
  }
  if (map.property(kFormatProperty) == nullptr) complete_as_rockfall(board, map.place(), warnings);
  if (const TiledProperty* details = map.property(kDetailsProperty)) {
    apply_details(*details, map.source().file(), board, warnings);
  }
  check_creature_count(board, map.place());
  return board;
}

}  // namespace grotto

#include "formats/tiled_export.hpp"

#include "base/text.hpp"
#include "formats/board_tables.hpp"
#include "formats/tile_art.hpp"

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

std::string details_of(const Board& board) {
  std::string text;
  for (const Point at : board.find(Tile::Arrow)) {
    if (is_diagonal(board.grid[at].facing)) text += piece_section(at, board.grid[at]).text();
  }
  for (const auto& [at, label] : board.labels) text += label_section(at, label).text();
  if (board.proof) text += proof_section(*board.proof).text();
  return std::string(trim(text));
}

Picture tileset_picture() {
  Picture picture(kTilesetPixels);
  for (int id = 0; slot(id) < kTiledIds.size(); ++id) {
    const Point corner = Point{id % kTilesetColumns, id / kTilesetColumns} * kTilePixels;
    draw_tile(picture, kTiledIds[slot(id)], corner, kTilePixels / kSpriteSide);
  }
  return picture;
}

}  // namespace

std::string ExportedMap::csv() const {
  std::string text;
  for_each_point(cells.size(), [&](Point p) {
    if (!text.empty()) text += p.x == 0 ? ",\n" : ",";
    text += std::to_string(cells[p]);
  });
  return text;
}

ExportedMap export_tiled_map(const Board& board) {
  ExportedMap map{Grid<Gid>(board.grid.size()), {}};
  for_each_point(board.grid.size(), [&](Point p) {
    const Piece piece = board.grid[p];
    map.cells[p] = (tiled_id(piece.tile) + 1) | (has(piece.tile, Trait::Faces) ? flips_for(piece.facing) : 0);
  });
  const auto add = [&](std::string_view name, const std::string& type, const std::string& value) {
    if (!value.empty()) map.properties.push_back({std::string(name), type, value});
  };
  add(kFormatProperty, "int", std::to_string(kLevelFormat));
  for (const CreditField& field : kCreditFields) add(field.key, "string", board.credits.*field.text);
  for (const auto& [setting, value] : board.rules.values()) {
    add(setting->name, property_type(setting->type), setting->format(value));
  }
  add(kDetailsProperty, "string", details_of(board));
  return map;
}

void save_with_tileset(const Path& file, std::string_view text) {
  const Path image = file.parent_path() / kTilesetImage;
  // One that is there may have been repainted by its owner.
  const bool is_new = !is_file(image);
  if (is_new) write_atomically(image, encode_png(tileset_picture()));
  try {
    write_atomically(file, text);
  } catch (const InputError&) {
    std::error_code ignored;
    if (is_new) std::filesystem::remove(image, ignored);
    throw;
  }
}

}  // namespace grotto

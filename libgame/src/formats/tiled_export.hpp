#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "formats/tiled_tileset.hpp"

namespace grotto {

// Our tileset's image, which lies beside every exported map.
inline constexpr const char* kTilesetImage = "grotto-tiles.png";
inline constexpr int kTilePixels = 32;
inline constexpr int kTilesetColumns = 13;
inline constexpr Size kTilesetPixels{
    kTilesetColumns * kTilePixels,
    (static_cast<int>(kTiledIds.size()) + kTilesetColumns - 1) / kTilesetColumns* kTilePixels};
inline constexpr const char* kTiledVersion = "1.8";

struct ExportedProperty {
  std::string name;
  std::string type;  // Tiled's word: string, int, float or bool
  std::string value;
};

// A map of one layer, whose tileset begins at gid 1.
struct ExportedMap {
  Grid<Gid> cells;
  std::vector<ExportedProperty> properties;

  // Commas between the cells, and a line for each row.
  std::string csv() const;
};

ExportedMap export_tiled_map(const Board& board);
std::string write_tiled_json(const ExportedMap& map);
std::string write_tiled_xml(const ExportedMap& map);

// Writes a map's text, and the tileset's image unless one is there. Throws InputError.
void save_with_tileset(const Path& file, std::string_view text);

}  // namespace grotto

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/source_file.hpp"
#include "formats/tiled/tile_ids.hpp"
#include "model/stack.hpp"

namespace grotto {

// Our tileset's image, which lies beside every exported map.
inline constexpr const char* kTilesetImage = "grotto-tiles.png";
inline constexpr int kTilePixels = 32;
inline constexpr int kTilesetColumns = 13;

inline constexpr const char* kTiledVersion = "1.8";

struct ExportedProperty {
  std::string name;
  std::string type;  // Tiled's word: string, int, float or bool
  std::string value;
};

struct ExportedTileset {
  struct Entry {
    std::string class_name;
    Stack piece;
  };

  std::string name;
  // Beside the map.
  std::string image;
  int first_gid = 1;
  std::vector<Entry> tiles;

  Size pixels() const {
    return {kTilesetColumns * kTilePixels,
            (static_cast<int>(tiles.size()) + kTilesetColumns - 1) / kTilesetColumns * kTilePixels};
  }
};

struct ExportedLayer {
  std::string name;
  Grid<Gid> cells;

  // Commas between the cells, and a line for each row.
  std::string csv() const;
};

struct ExportedMap {
  std::vector<ExportedTileset> tilesets;
  // From the bottom up.
  std::vector<ExportedLayer> layers;
  std::vector<ExportedProperty> properties;
  // Whether the properties hold positions, and so the map needs the point that they count from.
  bool has_origin = false;
};

// The text with U+FFFD for each character that XML forbids. Tiled may save any map as XML.
std::string xml_safe(std::string_view text);

// Ours, and then one for what the board's catalog adds, whose image is named after the map.
std::vector<ExportedTileset> tilesets_for(const Board& board, const Path& map);
ExportedMap export_tiled_map(const Board& board, const Path& file);
std::string write_tiled_json(const ExportedMap& map);
std::string write_tiled_xml(const ExportedMap& map);

}  // namespace grotto

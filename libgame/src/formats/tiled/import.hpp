#pragma once

#include "formats/tiled/map.hpp"

// All of these throw InputError.
namespace grotto {

TiledMap read_tiled_json(const TiledSource& source, Warnings& warnings);
TiledMap read_tiled_xml(const TiledSource& source, Warnings& warnings);

// A map that we exported, or that is in its author's own tiles, is taken as it is drawn. Any other is
// completed as Rockfall would.
Board import_tiled_map(const TiledMap& map, Warnings& warnings);

}  // namespace grotto

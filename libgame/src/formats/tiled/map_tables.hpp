#pragma once

#include <memory>
#include "base/input_budget.hpp"
#include "formats/catalog/builder.hpp"
#include "formats/tiled/document.hpp"
#include "model/board.hpp"

namespace grotto {

// What a map's properties say that has to be known before its tiles can be read.
struct MapTables {
  ParsedCatalog catalog;
  // A board with no grid yet.
  Board board;
  // The TOML of its details, which is empty if it has none.
  std::shared_ptr<toml::table> details;
};

// Throws InputError.
MapTables read_map_tables(const TiledHeader& header, const TiledSource& source, InputBudget& input_budget,
                          Warnings& warnings);

}  // namespace grotto

#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "formats/catalog/rows.hpp"
#include "formats/toml/writer.hpp"
#include "model/board.hpp"

// Whole catalogs. These throw InputError.
namespace grotto {

// The text of a catalog's .toml file, from read_text.
SharedCatalog read_catalog(std::string_view text, const std::string& file, Warnings& warnings);

// Has the stock mechanic act on the board, and brings its tiles.
void take_stock_mechanic(Board& board, const std::string& name);
// A catalog of the whole stock.
const SharedCatalog& stock_catalog();

struct RowChanges {
  struct Change {
    RowKind kind{};
    RowName name;
    std::vector<TomlEntry> before;
    std::vector<TomlEntry> after;
  };
  std::vector<Change> changed;
  // As TOML that follows the rest.
  std::string added;
};

// What makes `after` of `before`. Nothing if a row moved or went.
std::optional<RowChanges> row_changes(const Catalog& before, const Catalog& after);
// What `say` makes of each row that has none of the names.
std::vector<std::string> rows_beyond(const Catalog& catalog, const std::set<RowName>& names,
                                     std::string (*say)(RowKind, const Fields&));

}  // namespace grotto

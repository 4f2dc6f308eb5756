#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "model/board.hpp"

// Whole catalogs. These throw InputError.
namespace grotto {

// The text of a catalog's .toml file, from read_text.
SharedCatalog read_catalog(std::string_view text, const std::string& file, Warnings& warnings);

// Gives all the boards the merger of their catalogs. Equal definitions of a name become one, and different
// ones are an error. `files` has a name for each board. Each board's mechanics stay its own, but for those
// that act everywhere in `game`.
void share_one_catalog(std::vector<Board>& boards, const std::vector<std::string>& files,
                       const Catalog& game = plain_catalog());

// Has the stock mechanic act on the board, and brings its tiles.
void take_stock_mechanic(Board& board, const std::string& name);
// A catalog of the whole stock.
const SharedCatalog& stock_catalog();

// The TOML that makes `after` when it follows that of `before`. Nothing if a row changed, moved or went.
std::optional<std::string> rows_added(const Catalog& before, const Catalog& after);
// Those of the first catalog that the second has no row for, as "[points]" or "the creature 'rat'".
std::vector<std::string> rows_lost(const Catalog& before, const Catalog& after);

}  // namespace grotto

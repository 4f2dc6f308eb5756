#pragma once

#include <string_view>
#include "formats/toml/fields.hpp"

namespace grotto {

// The mechanics that come with Grotto. Each is a catalog file of games/stock, built in, and has that file's
// name.
KeyNames stock_names();
bool is_stock(std::string_view name);
// The file's tables. The name must be one of those.
Fields stock_file(std::string_view name);

}  // namespace grotto

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include "formats/toml/fields.hpp"

namespace grotto {

// The mechanics that come with Grotto. Each is a catalog file of games/stock, built in, and has that file's
// name.
KeyNames stock_names();
bool is_stock(std::string_view name);
// The file's tables. The name must be one of those.
Fields stock_file(std::string_view name);
// How to get the stock's tile whose `key`, its name or its glyph, is this. Nothing if the stock has none.
std::optional<std::string> stock_advice(std::string_view key, std::string_view value);
// Excuses the names and glyphs of a stock mechanic's tiles.
void excuse_stock_tiles(const Errors& errors, std::string_view name,
                        const std::optional<Diagnostic>& cause = std::nullopt);

}  // namespace grotto

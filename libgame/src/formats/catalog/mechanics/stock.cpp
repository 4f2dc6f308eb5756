#include "formats/catalog/mechanics/stock.hpp"

#include <fmt/format.h>
#include <map>
#include <string_view>

namespace grotto {
namespace {

struct StockText {
  std::string_view name;
  std::string_view text;
};

constexpr auto kStock = std::to_array<StockText>({
#include "stock.inc"
});

}  // namespace

KeyNames stock_names() {
  KeyNames names;
  for (const StockText& file : kStock) names.push_back(file.name);
  return names;
}

bool is_stock(std::string_view name) {
  return std::any_of(kStock.begin(), kStock.end(), [&](const StockText& file) { return file.name == name; });
}

Fields stock_file(std::string_view name) {
  static const std::map<std::string_view, toml::table> parsed = [] {
    std::map<std::string_view, toml::table> files;
    for (const StockText& file : kStock)
      files[file.name] = parse_toml(file.text, fmt::format("games/stock/{}.toml", file.name));
    return files;
  }();
  return Fields(parsed.at(name));
}

void excuse_stock_tiles(const Errors& errors, std::string_view name, const std::optional<Diagnostic>& cause) {
  for (const Fields& tile : stock_file(name).tables("tile")) {
    errors.excuse(tile.text("name"), cause);
    if (tile.has("glyph")) errors.excuse(tile.text("glyph"), cause);
  }
}

std::optional<std::string> stock_advice(std::string_view key, std::string_view value) {
  for (const StockText& file : kStock) {
    for (const Fields& tile : stock_file(file.name).tables("tile")) {
      if (tile.has(key) && tile.text(key) == value)
        return fmt::format("the stock's {} comes with mechanics = [\"{}\"] under [board]", tile.text("name"),
                           file.name);
    }
  }
  return std::nullopt;
}

}  // namespace grotto

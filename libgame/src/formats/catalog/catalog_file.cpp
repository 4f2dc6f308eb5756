#include "formats/catalog/catalog_file.hpp"

#include <algorithm>

#include "formats/catalog/builder.hpp"
#include "formats/catalog/mechanics/stock.hpp"
#include "model/spelling.hpp"

namespace grotto {

SharedCatalog read_catalog(std::string_view text, const std::string& file, Warnings& warnings) {
  return Errors::collect([&](const Errors& errors) {
    CatalogBuilder builder(std::nullopt, {}, errors);
    builder.add_file(text, file, warnings);
    return builder.build(warnings).catalog;
  });
}

void take_stock_mechanic(Board& board, const std::string& name) {
  std::vector<std::string>& acting = board.mechanics;
  if (std::count(acting.begin(), acting.end(), name) > 0) return;
  CatalogBuilder builder;
  builder.add_catalog(*board.catalog, "the board");
  builder.add_stock(name);
  // The stock's glyphs give way, so every glyph keeps its meaning.
  set_catalog(board, builder.build().catalog);
  acting.insert(std::find_if(acting.rbegin(), acting.rend(), is_stock).base(), name);
}

const SharedCatalog& stock_catalog() {
  static const SharedCatalog whole = [] {
    CatalogBuilder builder;
    for (const std::string_view name : stock_names()) builder.add_stock(std::string(name));
    return builder.build().catalog;
  }();
  return whole;
}

}  // namespace grotto

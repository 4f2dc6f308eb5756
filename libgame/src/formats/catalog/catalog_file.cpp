#include "formats/catalog/catalog_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/catalog/builder.hpp"
#include "formats/catalog/mechanics/stock.hpp"
#include "formats/native/fixture_tables.hpp"
#include "model/stack.hpp"

namespace grotto {
namespace {

struct NamedCatalog {
  SharedCatalog catalog;
  // For messages.
  std::string file;
};

// One board's own mechanic must not silently take the place of the stock that another names.
void refuse_shadowed_stock(std::span<const NamedCatalog> parts, const Catalog& merged) {
  for (const NamedCatalog& part : parts) {
    for (const std::string& name : part.catalog->stock) {
      if (std::count(merged.stock.begin(), merged.stock.end(), name) > 0) continue;
      throw InputError(
          Place::whole(part.file),
          fmt::format(
              "it takes the stock mechanic '{}', but another board has its own of that name; rename that one",
              name));
    }
    for (const OwnTile& tile : part.catalog->tiles) {
      const OwnTile& kept = merged[merged.tile_named(tile.name).value()];
      if (std::tie(tile.layer, tile.traits, tile.is_blastproof, tile.blocks) ==
          std::tie(kept.layer, kept.traits, kept.is_blastproof, kept.blocks))
        continue;
      throw InputError(Place::whole(part.file),
                       fmt::format("it takes the stock tile '{}', but another board has a different one of "
                                   "that name; rename that one",
                                   tile.name));
    }
  }
}

}  // namespace

SharedCatalog read_catalog(std::string_view text, const std::string& file, Warnings& warnings) {
  CatalogBuilder builder;
  builder.add_file(text, file, warnings);
  return builder.build().catalog;
}

void share_one_catalog(std::vector<Board>& boards, const std::vector<std::string>& files,
                       const Catalog& game) {
  std::vector<NamedCatalog> parts;
  for (std::size_t index = 0; index < boards.size(); ++index) {
    const auto is_same = [&](const NamedCatalog& part) { return part.catalog == boards[index].catalog; };
    if (std::none_of(parts.begin(), parts.end(), is_same))
      parts.push_back({boards[index].catalog, files[index]});
  }
  CatalogBuilder builder;
  for (const NamedCatalog& part : parts) builder.add_catalog(*part.catalog, part.file, Scope::Local);
  for (const Mechanic& mechanic : game.mechanics) {
    if (mechanic.acts_everywhere) builder.widen(mechanic.name);
  }
  const ParsedCatalog merged = builder.build();
  refuse_shadowed_stock(parts, *merged.catalog);
  for (std::size_t index = 0; index < boards.size(); ++index) {
    Board& board = boards[index];
    const Place place = Place::whole(files[index]);
    if (!change_catalog(board, merged.catalog))
      throw InputError(place, "no glyph is left for its tiles among those of the other boards; free some");
    for (const auto& [glyph, names] : board.legend) check_legend_glyph(*board.catalog, glyph, names, place);
    if (const std::optional<Fault> fault = missing_fixture(board, merged.mentions))
      throw InputError(place, fault->message);
  }
}

void take_stock_mechanic(Board& board, const std::string& name) {
  std::vector<std::string>& acting = board.mechanics;
  if (std::count(acting.begin(), acting.end(), name) > 0) return;
  CatalogBuilder builder;
  builder.add_catalog(*board.catalog, "the board");
  builder.add_stock(name);
  // The stock's glyphs give way, so every glyph keeps its meaning.
  board.catalog = builder.build().catalog;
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

#include "formats/catalog_file.hpp"

#include <algorithm>

#include "formats/catalog_builder.hpp"
#include "formats/fixture_tables.hpp"

namespace grotto {
namespace {

ParsedCatalog parse_merged(std::span<const NamedCatalog> parts) {
  CatalogBuilder builder;
  for (const NamedCatalog& part : parts) builder.add_catalog(*part.catalog, part.file);
  return builder.build();
}

}  // namespace

SharedCatalog read_catalog(std::string_view text, const std::string& file, Warnings& warnings) {
  CatalogBuilder builder;
  builder.add_file(text, file, warnings);
  return builder.build().catalog;
}

SharedCatalog merge_catalogs(std::span<const NamedCatalog> parts) { return parse_merged(parts).catalog; }

void share_one_catalog(std::vector<Board>& boards, const std::vector<std::string>& files) {
  std::vector<NamedCatalog> parts;
  for (std::size_t index = 0; index < boards.size(); ++index) {
    const auto is_same = [&](const NamedCatalog& part) { return part.catalog == boards[index].catalog; };
    if (std::none_of(parts.begin(), parts.end(), is_same))
      parts.push_back({boards[index].catalog, files[index]});
  }
  const ParsedCatalog merged = parse_merged(parts);
  for (std::size_t index = 0; index < boards.size(); ++index) {
    Board& board = boards[index];
    const Place place = Place::whole(files[index]);
    board.catalog = merged.catalog;
    for (const auto& [glyph, name] : board.legend) check_legend_glyph(*board.catalog, glyph, name, place);
    if (const std::optional<Fault> fault = missing_fixture(board, merged.mentions))
      throw InputError(place, fault->message);
  }
}

bool is_free_glyph(char glyph) {
  return glyph > ' ' && glyph <= '~' && !tile_from_glyph(static_cast<char32_t>(glyph)) &&
         std::string_view("\"'\\[&_").find(glyph) == std::string_view::npos;
}

}  // namespace grotto

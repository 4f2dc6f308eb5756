#include "formats/tiled/map_tables.hpp"

#include <fmt/format.h>
#include <memory>
#include <string>
#include <string_view>
#include <vector>
#include "base/text.hpp"
#include "formats/native/board_tables.hpp"
#include "formats/tiled/tile_ids.hpp"

namespace grotto {
namespace {

// The two properties mean what the keys of the same names do in a .board.
toml::table heading_of_map(const TiledHeader& header, const TiledSource& source) {
  std::string text;
  int line = 1;
  if (const TiledProperty* named = header.property(kMechanicsProperty)) {
    std::vector<std::string> names;
    for (const std::string_view name : split(named->value, ',')) {
      if (!trim(name).empty()) names.emplace_back(trim(name));
    }
    text += TomlEntry{"mechanics", toml_list(names)}.line();
    line = source.at(named->offset).line;
  }
  if (const TiledProperty* named = header.property(kCatalogProperty);
      named != nullptr && !named->value.empty()) {
    check_path_length(named->value, source.at(named->offset));
    text.insert(0, TomlEntry{"catalog", toml_string(named->value)}.line());
    line = source.at(named->offset).line;
  }
  return parse_toml(text, source.file().string(), line);
}

}  // namespace

MapTables read_map_tables(const TiledHeader& header, const TiledSource& source, InputBudget& input_budget,
                          Warnings& warnings) {
  input_budget.spend_bytes(source.text().size(), source.at(header.offset));
  const toml::table heading = heading_of_map(header, source);
  const TiledProperty* const details = header.property(kDetailsProperty);
  MapTables tables;
  tables.details = std::make_shared<toml::table>(
      details == nullptr
          ? toml::table()
          : parse_toml(details->value, fmt::format("{} (property {})", source.file().string(), details->name),
                       input_budget));
  return Errors::collect([&](const Errors& errors) {
    const Fields named_in_map(heading, errors);
    const Fields own_tables(*tables.details, errors);
    CatalogBuilder builder(source.file(), input_budget, errors);
    builder.add_part(named_in_map, named_in_map, Scope::Everywhere, warnings);
    builder.add_board(own_tables, Scope::Everywhere, warnings);
    input_budget = builder.input_budget();
    tables.catalog = builder.build(warnings);
    const MechanicsBrought named = mechanics_brought(named_in_map, named_in_map, tables.catalog);
    read_board_context(own_tables, {{}, tables.catalog, Readiness::Playable, named}, tables.board);
    return tables;
  });
}

}  // namespace grotto

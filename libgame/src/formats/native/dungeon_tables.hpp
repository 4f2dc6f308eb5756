#pragma once

#include "formats/catalog/builder.hpp"
#include "formats/toml/fields.hpp"

// [[dungeon]] and [[dungeon.stratum]] in a .game.
namespace grotto {

// Names are left for check_dungeons. Throws InputError.
std::vector<Dungeon> read_dungeons(const Fields& top, const ParsedCatalog& catalog, Warnings& warnings);
std::string write_dungeons(const std::vector<Dungeon>& dungeons, const Catalog& catalog);

}  // namespace grotto

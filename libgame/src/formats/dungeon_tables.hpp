#pragma once

#include "formats/toml_fields.hpp"

// [[dungeon]] and [[dungeon.stratum]] in a .game.
namespace grotto {

// Names are left for check_dungeons. Throws InputError.
std::vector<Dungeon> read_dungeons(const Fields& top, Warnings& warnings);
std::string write_dungeons(const std::vector<Dungeon>& dungeons);

}  // namespace grotto

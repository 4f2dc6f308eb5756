#pragma once

#include "base/diagnostic.hpp"
#include "formats/source_file.hpp"
#include "model/game.hpp"

namespace grotto {

// A Torchlight dungeon, with the dungeons and spawn classes that it names from the .dat files near it.
// Throws InputError.
Game read_dat(std::string_view text, const SourceFile& file, Warnings& warnings);

}  // namespace grotto

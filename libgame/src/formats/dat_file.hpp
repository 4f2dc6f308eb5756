#pragma once

#include "base/diagnostic.hpp"
#include "base/files.hpp"
#include "model/game.hpp"

namespace grotto {

// A Torchlight dungeon, with the dungeons and spawn classes that it names from the .dat files beside it.
// Throws InputError.
Game read_dat(std::string_view text, const Path& file, Warnings& warnings);

}  // namespace grotto

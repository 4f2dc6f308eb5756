#pragma once

#include <array>
#include <vector>

#include "formats/source_file.hpp"
#include "model/game.hpp"

namespace grotto {

// A kind of file that holds a level. To add one, add a row in format_table.cpp.
struct LevelFormat {
  // A file with this extension is in this format, whatever it holds. Empty if it has none to itself.
  std::string_view own_extension;
  // Other programs use this one too, so it chooses the format only for writing.
  std::string_view shared_extension;
  // For a file whose extension does not decide. The text has been trimmed.
  bool (*recognises)(std::string_view text, const Path& file);
  Game (*read)(std::string_view text, const SourceFile& file, Warnings& warnings);
  // Null if it is only read. Throws InputError if the format cannot hold the game.
  std::string (*write)(const Game& game, const Path& file, Warnings& warnings);
  // What is written names a picture of the tiles, which must lie beside it.
  bool names_tileset = false;
};

// Reads a level in any format. It is playable: every board has a start. Throws InputError.
Game read_level(std::string_view text, const SourceFile& file, Warnings& warnings);
// By the extension. Throws InputError that lists the choices.
const LevelFormat& format_to_write(const Path& file);
// In the order in which a name without one tries them.
std::vector<std::string_view> written_extensions();

}  // namespace grotto

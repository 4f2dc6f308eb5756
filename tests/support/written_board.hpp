#pragma once

#include <string>

#include "storage/level_file.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {

// The board that a .board file with this text holds, when `catalog` is in catalog.toml beside it.
inline Board written_board(const std::string& text, std::string_view catalog = "") {
  const Scratch scratch;
  scratch.write("catalog.toml", catalog);
  Warnings warnings;
  return load_level(scratch.write("written.board", text), warnings).boards.at(0);
}

}  // namespace grotto::testing

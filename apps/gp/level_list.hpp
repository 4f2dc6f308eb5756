#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"

namespace grotto::ui {

struct LevelShelf {
  std::string title;
  std::vector<Path> files;
};

// What is in ./games and ./boards, and the shipped levels, games first. No shelf is empty or listed twice.
std::vector<LevelShelf> level_shelves();

}  // namespace grotto::ui

#pragma once

#include <string>
#include <vector>

#include "play/progress/records.hpp"
#include "storage/files.hpp"

namespace grotto::ui {

struct ListedLevel {
  Path file;
  // Its own name, or else its file's.
  std::string title;
  std::string about{};
  std::string progress{};
};

struct LevelGroup {
  std::string title;
  std::vector<ListedLevel> levels;
};

// What is in ./games and ./boards, and the shipped levels, games first. No group is empty or listed twice.
std::vector<LevelGroup> level_groups(Records& records);

}  // namespace grotto::ui

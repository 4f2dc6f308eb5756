#include "gp/level_list.hpp"

#include <algorithm>

#include "cli/places.hpp"

namespace grotto::ui {
namespace {

bool looks_playable(const Path& file) {
  const std::string extension = extension_of(file);
  return is_file(file) && !file.filename().string().starts_with('.') && extension != ".bak" &&
         extension != ".md" && extension != ".toml";
}

// The main menu offers it, with a choice of seed.
bool is_shipped_endless(const Path& file) {
  std::error_code missing;
  return std::filesystem::equivalent(file, shipped_folder() / "games" / "endless.game", missing);
}

std::vector<Path> levels_in(const Path& folder) {
  std::vector<Path> files;
  std::error_code unreadable;
  for (std::filesystem::directory_iterator entry(folder, unreadable), end; entry != end;
       entry.increment(unreadable)) {
    if (looks_playable(entry->path()) && !is_shipped_endless(entry->path())) files.push_back(entry->path());
  }
  std::sort(files.begin(), files.end());
  return files;
}

}  // namespace

std::vector<LevelShelf> level_shelves() {
  std::vector<LevelShelf> shelves;
  for (const std::string kind : {"games", "boards"}) {
    const Path shipped = shipped_folder() / kind;
    std::error_code missing;
    shelves.push_back({"./" + kind, levels_in(kind)});
    if (!std::filesystem::equivalent(kind, shipped, missing))
      shelves.push_back({"Shipped " + kind, levels_in(shipped)});
  }
  std::erase_if(shelves, [](const LevelShelf& shelf) { return shelf.files.empty(); });
  return shelves;
}

}  // namespace grotto::ui

#include "gp/screens/level_list.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "cli/places.hpp"
#include "play/progress/lobby.hpp"
#include "storage/level_file.hpp"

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

// A file that is large or cannot be read goes by its name, and tells the rest when it is chosen.
ListedLevel listed(const Path& file, Records& records) {
  constexpr std::uintmax_t kLargestRead = 400'000;
  ListedLevel level{file, file.filename().string()};
  std::error_code unreadable;
  if (std::filesystem::file_size(file, unreadable) > kLargestRead) return level;
  try {
    Warnings ignored;
    Lobby lobby(records, std::make_shared<const Campaign>(load_level(file, ignored)));
    const Campaign& campaign = lobby.level();
    const Credits& credits = campaign.game().credits;
    if (!credits.name.empty() && credits.name != file.stem().string()) level.title = printable(credits.name);
    level.about = printable(credits.description.empty() ? file.filename().string() : credits.description);
    const int stages = campaign.stage_count();
    level.progress = lobby.progress();
    if (level.progress.empty())
      level.progress = file.filename() == "tutorial.game" ? "start here"
                       : stages == 0                      ? "generated"
                       : stages > 1                       ? counted(stages, "stage")
                                                          : "";
  } catch (const InputError&) {
    // As above.
  }
  return level;
}

std::vector<ListedLevel> levels_in(const Path& folder, Records& records) {
  std::vector<Path> files;
  std::error_code unreadable;
  for (std::filesystem::directory_iterator entry(folder, unreadable), end; entry != end;
       entry.increment(unreadable)) {
    if (looks_playable(entry->path()) && !is_shipped_endless(entry->path())) files.push_back(entry->path());
  }
  std::sort(files.begin(), files.end());
  std::vector<ListedLevel> levels;
  levels.reserve(files.size());
  for (const Path& file : files) levels.push_back(listed(file, records));
  std::stable_partition(levels.begin(), levels.end(),
                        [](const ListedLevel& level) { return level.file.filename() == "tutorial.game"; });
  return levels;
}

}  // namespace

std::vector<LevelGroup> level_groups(Records& records) {
  std::vector<LevelGroup> groups;
  for (const std::string kind : {"games", "boards"}) {
    const Path shipped = shipped_folder() / kind;
    std::error_code missing;
    groups.push_back({"./" + kind, levels_in(kind, records)});
    if (!std::filesystem::equivalent(kind, shipped, missing))
      groups.push_back({"Shipped " + kind, levels_in(shipped, records)});
  }
  std::erase_if(groups, [](const LevelGroup& group) { return group.levels.empty(); });
  return groups;
}

}  // namespace grotto::ui

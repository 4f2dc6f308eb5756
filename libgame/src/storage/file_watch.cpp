#include "storage/file_watch.hpp"

#include <cstddef>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>
#include "formats/encoding/text_file.hpp"
#include "formats/native/board_file.hpp"
#include "formats/native/game_file.hpp"
#include "storage/files.hpp"

namespace grotto {
namespace {

// Notes each file that a reader asks after.
class RecordingResolver final : public FileResolver {
 public:
  RecordingResolver(const FileResolver& disk, std::vector<Path>& asked) : disk_(disk), asked_(asked) {}

  Path real_path(const Path& path) const override { return disk_.real_path(path); }
  bool is_file(const Path& path) const override { return disk_.is_file(asked_.emplace_back(path)); }
  Listing list(const Path& folder) const override { return disk_.list(folder); }
  std::string read(const Path& file) const override { return disk_.read(file); }
  std::string read_start(const Path& file, std::size_t most) const override {
    return disk_.read_start(file, most);
  }
  ImageFile read_image(const Path& file) const override { return disk_.read_image(file); }

 private:
  const FileResolver& disk_;
  std::vector<Path>& asked_;
};

std::vector<Path> files_named_by(const Path& level) {
  std::vector<Path> files;
  try {
    const std::string text = read_text(level);
    if (text.find("catalog") == std::string::npos && text.find("image") == std::string::npos) return files;
    const RecordingResolver resolver(on_disk(level).resolver(), files);
    Warnings ignored;
    if (extension_of(level) == ".game")
      read_game(text, {level, resolver}, ignored);
    else
      read_board(text, {level, resolver}, ignored);
  } catch (const InputError&) {
    // The files up to the fault are the ones that can mend it.
  }
  return files;
}

}  // namespace

FileWatch::FileWatch(Path level) : level_(std::move(level)) { take_stamps(); }

FileWatch::Stamp FileWatch::stamp_of(const Path& file) {
  std::error_code missing;
  return {std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing)};
}

void FileWatch::take_stamps() {
  stamps_ = {{level_, stamp_of(level_)}};
  for (const Path& file : files_named_by(level_)) stamps_[file] = stamp_of(file);
}

bool FileWatch::has_changed() {
  const auto is_stale = [](const auto& entry) { return stamp_of(entry.first) != entry.second; };
  if (!is_file(level_) || std::none_of(stamps_.begin(), stamps_.end(), is_stale)) return false;
  take_stamps();
  return true;
}

}  // namespace grotto

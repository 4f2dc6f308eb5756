#pragma once

#include <filesystem>
#include <map>
#include <utility>
#include "formats/source_file.hpp"

namespace grotto {

// Tells when a level's file, or a catalog or image that it names, has been written.
class FileWatch {
 public:
  explicit FileWatch(Path level);

  // Since this was made or last asked. A level that is gone has not changed: it is most likely being saved.
  bool has_changed();

 private:
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

  static Stamp stamp_of(const Path& file);
  void take_stamps();

  Path level_;
  std::map<Path, Stamp> stamps_;
};

}  // namespace grotto

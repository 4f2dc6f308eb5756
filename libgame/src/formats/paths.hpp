#pragma once

#include <algorithm>

#include "base/allowance.hpp"
#include "base/files.hpp"

// A level from a stranger must not be able to show us any other file, so links are followed before judging.
namespace grotto {

inline void check_path_length(std::string_view name, const Place& place) {
  constexpr std::size_t kLongestPath = 1024;
  if (name.size() > kLongestPath) fail_over_limit(place, kLongestPath, "bytes in a path", "shorten it");
}

// Empty if the path cannot be followed.
inline Path real_path(const Path& path) {
  std::error_code error;
  const Path plain = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
  // That follows no link after a folder that is missing, as in missing/../link.
  return error ? Path() : std::filesystem::weakly_canonical(plain, error);
}

inline Path real_folder_of(const Path& file) {
  return real_path(file.has_parent_path() ? file.parent_path() : ".");
}

inline bool lies_beneath(const Path& file, const Path& folder) {
  return !folder.empty() &&
         std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first == folder.end();
}

}  // namespace grotto

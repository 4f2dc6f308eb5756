#pragma once

#include <algorithm>

#include "base/files.hpp"

// A level from a stranger must not be able to show us any other file, so links are followed before judging.
namespace grotto {

// Empty if the path cannot be followed.
inline Path real_path(const Path& path) {
  std::error_code error;
  return std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
}

inline Path real_folder_of(const Path& file) {
  return real_path(file.has_parent_path() ? file.parent_path() : ".");
}

inline bool lies_beneath(const Path& file, const Path& folder) {
  return !folder.empty() &&
         std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first == folder.end();
}

}  // namespace grotto

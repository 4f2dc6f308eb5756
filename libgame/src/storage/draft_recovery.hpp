#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "storage/files.hpp"

namespace grotto {

// Where an unsaved draft waits in case the editor is killed. It holds a record from Draft::recorder.
class Recovery {
 public:
  // One for each `edited` file, however its path is spelt.
  Recovery(const Path& folder, const Path& edited);
  // Release 2 kept a draft for each stage of a game, by its place, counted from 0.
  static Recovery of_stage(const Path& folder, const Path& game, std::size_t stage);

  const Path& file() const { return file_; }

  // These two throw InputError.
  std::optional<std::string> find() const;
  void keep(std::string_view record) const;

  // For a draft that holds nothing unsaved.
  void discard() const;
  // For one that the author gives up: it is no longer found, but the last few are kept. Returns where it now
  // is, or nothing if there was none or it could not be moved.
  std::optional<Path> set_aside() const;
  // The newest first.
  std::vector<Path> drafts_set_aside() const;

 private:
  Path aside(int age) const;

  Path file_;
};

}  // namespace grotto

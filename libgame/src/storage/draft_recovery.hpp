#pragma once

#include <optional>
#include <vector>

#include "model/board.hpp"
#include "storage/files.hpp"

namespace grotto {

// Where an unsaved draft waits in case the editor is killed. It is an ordinary .board or .game.
class Recovery {
 public:
  // One for each `edited` file, however its path is spelt.
  Recovery(const Path& folder, const Path& edited);

  const Path& file() const { return file_; }

  // These two throw InputError.
  std::optional<Board> find() const;
  void keep(const Board& board) const;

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

#pragma once

#include <optional>

#include "base/files.hpp"
#include "model/board.hpp"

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

  void discard() const;

 private:
  Path file_;
};

}  // namespace grotto

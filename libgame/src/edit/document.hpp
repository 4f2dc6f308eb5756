#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/diagnostic.hpp"
#include "base/files.hpp"
#include "model/board.hpp"

namespace grotto {

// The .board file behind a draft.
class Document {
 public:
  // A blank board that is not on disk yet.
  explicit Document(Path target);
  // Reads a level of one board, in any format, to be saved as `target`. Throws InputError.
  Document(const Path& source, Path target, Warnings& warnings);
  // A board that lives elsewhere, such as in a game. `store` saves it, and may throw InputError.
  Document(Path label, Board board, std::function<void(const Board&)> store);

  const Path& target() const { return target_; }
  const Board& opened() const { return opened_; }
  bool is_new() const { return is_new_; }

  // Whether saving would replace something other than what was opened or last saved.
  bool would_overwrite(const Board& board) const;
  // The board as it was opened keeps its bytes; an edited one keeps its comments. Throws InputError.
  void save(const Board& board);

 private:
  std::string bytes_for(const Board& board) const;

  Path target_;
  Board opened_;
  bool is_new_ = false;
  std::optional<std::string> opened_bytes_;
  std::optional<std::string> expected_bytes_;
  std::function<void(const Board&)> store_;
};

}  // namespace grotto

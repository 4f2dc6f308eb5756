#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/diagnostic.hpp"
#include "model/board.hpp"
#include "storage/file_watch.hpp"
#include "storage/files.hpp"

namespace grotto {

// The .board file behind a draft.
class Document {
 public:
  // A blank board that is not on disk yet.
  explicit Document(Path target);
  // Reads a level of one board, in any format, to be saved as `target`. Throws InputError.
  Document(const Path& source, Path target, Warnings& warnings);
  // A board that lives elsewhere, such as in a game. `store` saves it, and `fetch` does what `newer_version`
  // does. Both may throw InputError.
  Document(Path label, Board board, std::function<void(const Board&)> store,
           std::function<std::optional<Board>()> fetch = {});

  const Path& target() const { return target_; }
  const Board& opened() const { return opened_; }
  bool is_new() const { return is_new_; }

  // Whether saving would replace something other than what was opened or last saved.
  bool would_overwrite(const Board& board) const;
  // Only what was edited changes in the file. Returns what write_over does. Throws InputError.
  std::string save(const Board& board);
  // The board that the file now holds, if another program has changed it, or a file that it names, since this
  // was last asked. Later saves build on that. Throws InputError if it does not read.
  std::optional<Board> newer_version();

 private:
  std::string bytes_for(const Board& board) const;

  Path target_;
  Board opened_;
  bool is_new_ = false;
  std::optional<std::string> opened_bytes_;
  std::optional<std::string> expected_bytes_;
  std::function<void(const Board&)> store_;
  std::function<std::optional<Board>()> fetch_;
  // Only once the target is the file that the draft stands for.
  std::optional<FileWatch> watch_;
};

}  // namespace grotto

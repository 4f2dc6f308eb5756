#include "edit/document.hpp"

#include "base/text.hpp"
#include "edit/problems.hpp"
#include "edit/tools.hpp"
#include "formats/board_file.hpp"
#include "formats/level_file.hpp"
#include "formats/rewrite.hpp"

namespace grotto {

Document::Document(Path target) : target_(std::move(target)), opened_(blank_board()), is_new_(true) {}

Document::Document(const Path& source, Path target, Warnings& warnings) : target_(std::move(target)) {
  if (extension_of(source) == ".board") {
    opened_bytes_ = expected_bytes_ = read_bytes(source);
    opened_ = read_board(normalise_text(*opened_bytes_), source.string(), warnings);
    return;
  }
  Game game = load_level(source, warnings);
  if (game.boards.size() != 1) {
    throw InputError(
        Place::whole(source.string()),
        "the editor opens one board, and this is a whole game; edit its boards and compose it again");
  }
  opened_ = std::move(game.boards.front());
}

Document::Document(Path label, Board board, std::function<void(const Board&)> store)
    : target_(std::move(label)), opened_(std::move(board)), store_(std::move(store)) {}

bool Document::would_overwrite(const Board& board) const {
  if (store_ || !is_file(target_)) return false;
  const std::string present = read_bytes(target_);
  return present != expected_bytes_ && present != bytes_for(board);
}

void Document::save(const Board& board) {
  if (const std::optional<std::string> broken = broken_reference(board))
    throw InputError(Place::whole(target_.string()), "it would not open again: " + *broken);
  if (store_) return store_(board);
  std::string bytes = bytes_for(board);
  write_atomically(target_, bytes);
  expected_bytes_ = std::move(bytes);
}

std::string Document::bytes_for(const Board& board) const {
  if (!opened_bytes_) return write_board(board);
  return board == opened_ ? *opened_bytes_
                          : rewrite_board(normalise_text(*opened_bytes_), board, target_.string());
}

}  // namespace grotto

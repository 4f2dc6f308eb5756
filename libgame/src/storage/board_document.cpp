#include "storage/board_document.hpp"

#include "base/text.hpp"
#include "edit/tools/tools.hpp"
#include "edit/verdicts/problems.hpp"
#include "formats/encoding/byte_rewrite.hpp"
#include "formats/encoding/decode.hpp"
#include "formats/encoding/text_file.hpp"
#include "formats/native/board_file.hpp"
#include "formats/native/board_rewrite.hpp"
#include "storage/level_file.hpp"
#include "storage/write_over.hpp"

namespace grotto {

Document::Document(Path target) : target_(std::move(target)), opened_(blank_board()), is_new_(true) {}

Document::Document(const Path& source, Path target, Warnings& warnings) : target_(std::move(target)) {
  if (extension_of(source) == ".board") {
    if (source.lexically_normal() == target_.lexically_normal()) watch_.emplace(target_);
    opened_bytes_ = expected_bytes_ = read_bytes(source);
    opened_ = TextFile(*opened_bytes_, source.string()).parse(warnings, [&](std::string_view text) {
      return read_board(text, on_disk(source), warnings);
    });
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

Document::Document(Path label, Board board, std::function<void(const Board&)> store,
                   std::function<std::optional<Board>()> fetch)
    : target_(std::move(label)),
      opened_(std::move(board)),
      store_(std::move(store)),
      fetch_(std::move(fetch)) {}

bool Document::would_overwrite(const Board& board) const {
  if (store_ || !is_file(target_)) return false;
  const std::string present = read_bytes(target_);
  return present != expected_bytes_ && present != bytes_for(board);
}

std::string Document::save(const Board& board) {
  if (const std::optional<std::string> broken = broken_reference(board))
    throw InputError(Place::whole(target_.string()), "it would not open again: " + *broken);
  if (store_) {
    store_(board);
    return "";
  }
  std::string bytes = bytes_for(board);
  // What was not opened here is being replaced, not edited.
  if (would_overwrite(board)) keep_backup(target_);
  std::string notice = write_over(target_, bytes);
  expected_bytes_ = std::move(bytes);
  watch_.emplace(target_);
  return notice;
}

std::optional<Board> Document::newer_version() {
  if (fetch_) return fetch_();
  if (!watch_ || !watch_->has_changed()) return std::nullopt;
  const std::string bytes = read_bytes(target_);
  Warnings ignored;
  opened_ = TextFile(bytes, target_.string()).parse(ignored, [&](std::string_view text) {
    return read_board(text, on_disk(target_), ignored);
  });
  opened_bytes_ = expected_bytes_ = bytes;
  return opened_;
}

std::string Document::bytes_for(const Board& board) const {
  if (!opened_bytes_) return write_board(board);
  if (board == opened_) return *opened_bytes_;
  const std::string file = target_.string();
  return rewrite_bytes(*opened_bytes_, rewrite_board(normalise_text(*opened_bytes_), board, on_disk(target_)),
                       file);
}

}  // namespace grotto

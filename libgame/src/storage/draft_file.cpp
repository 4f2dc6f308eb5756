#include "storage/draft_file.hpp"

#include <algorithm>

#include "edit/tools/tools.hpp"
#include "formats/encoding/byte_rewrite.hpp"
#include "formats/encoding/text_file.hpp"
#include "formats/legacy/gacre_game.hpp"
#include "formats/native/board_file.hpp"
#include "formats/native/game_file.hpp"
#include "storage/level_file.hpp"
#include "storage/write_over.hpp"

namespace grotto {

LevelKind DraftFile::kind() const {
  return extension_of(target_) == ".game" ? LevelKind::Game : LevelKind::Board;
}

Draft DraftFile::create() const {
  if (kind() == LevelKind::Game) return Draft::new_game(on_disk(target_));
  Draft draft(LevelKind::Board, write_board(blank_board()), on_disk(target_));
  draft.mark_new();
  return draft;
}

std::string DraftFile::text_in(const Path& file) const {
  std::string text = read_text(file);
  if (file != target_ || kind() != LevelKind::Game || !is_gacre_game(text)) return text;
  Warnings ignored;
  return write_game(read_gacre_game(text, on_disk(file), ignored));
}

Draft DraftFile::imported(const Path& source, Warnings& warnings) const {
  const Game game = load_level(source, warnings);
  if (kind() == LevelKind::Game) return {LevelKind::Game, write_game(game), on_disk(target_)};
  if (game.boards.size() != 1) {
    throw InputError(
        Place::whole(source.string()),
        "the editor opens one board, and this is a whole game; edit its boards and compose it again");
  }
  return {LevelKind::Board, write_board(game.boards.front()), on_disk(target_)};
}

Draft DraftFile::read(const Path& source, Warnings& warnings) {
  if (extension_of(source) != extension_of(target_)) return imported(source, warnings);
  opened_bytes_ = read_bytes(source);
  const TextFile file(opened_bytes_, source.string());
  const std::string text = TextFile(file).text();
  if (kind() == LevelKind::Game && is_gacre_game(text)) return imported(source, warnings);
  file.parse(warnings, [&](std::string_view) {
    if (kind() == LevelKind::Game) return void(read_draft_game(text, on_disk(source), warnings));
    read_board(text, on_disk(source), warnings);
  });
  Draft draft(kind(), text, on_disk(is_ours_ ? target_ : source));
  if (is_ours_) return draft;
  // A copy cannot reach the files that the original names, so it holds what they say.
  if (draft.named_files().empty()) return {kind(), text, on_disk(target_)};
  return {kind(), kind() == LevelKind::Game ? write_game(draft.game()) : write_board(draft.board()),
          on_disk(target_)};
}

Draft DraftFile::open(const Path& source, Warnings& warnings) {
  is_ours_ = source.lexically_normal() == target_.lexically_normal();
  stamps_ = {{target_, stamp_of(target_)}};
  Draft draft = read(source, warnings);
  if (draft.game().endless || draft.game().is_world()) {
    throw InputError(
        Place::whole(source.string()),
        "an endless game or a dungeon has no stages; edit its text, or write one floor with gc generate");
  }
  if (!is_ours_) draft.mark_new();
  for (const Path& file : draft.named_files()) stamps_.try_emplace(file, stamp_of(file));
  return draft;
}

DraftFile::Stamp DraftFile::stamp_of(const Path& file) {
  std::error_code missing;
  return {std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing)};
}

// A file that is gone has not changed: it is most likely being saved.
Texts DraftFile::texts_on_disk(const Texts& edited) const {
  Texts texts;
  for (const auto& entry : edited) {
    const Path& file = entry.first;
    if ((is_ours_ || file != target_) && is_file(file)) texts[file] = text_in(file);
  }
  return texts;
}

bool DraftFile::follow(Draft& draft) {
  bool has_changed = false;
  const auto look_at = [&](const Path& file) {
    const Stamp stamp = stamp_of(file);
    const auto [known, is_new] = stamps_.try_emplace(file, stamp);
    // A file that was named since the last look may have changed after the draft read it.
    if (is_file(file) && (std::exchange(known->second, stamp) != stamp || is_new)) has_changed = true;
  };
  if (is_ours_) look_at(target_);
  for (const Path& file : draft.named_files()) look_at(file);
  return has_changed && draft.take_in(texts_on_disk(draft.texts()));
}

bool DraftFile::would_overwrite() const { return !is_ours_ && is_file(target_); }

std::string DraftFile::save(Draft& draft) {
  // A stamp can miss a change, so the texts themselves are compared.
  const Texts present = texts_on_disk(draft.texts());
  const auto is_news = [&](const auto& file) { return file.second != draft.saved_text(file.first); };
  if (!follow(draft) && std::any_of(present.begin(), present.end(), is_news)) draft.take_in(present);

  std::string notice;
  for (const auto& [file, text] : draft.texts_to_save()) {
    const bool is_level = file == target_;
    const bool is_followed = is_file(file) && (is_ours_ || !is_level);
    const std::string old = is_followed ? read_bytes(file) : is_level ? opened_bytes_ : "";
    const std::string bytes = rewrite_bytes(old, text, file.string());
    check_file_size(bytes.size(), file.string());
    if (is_file(file) && read_bytes(file) == bytes) continue;
    if (is_file(file) && is_level && (kind() == LevelKind::Game || !is_ours_)) keep_backup(file);
    if (std::string lost = write_over(file, bytes); !lost.empty()) notice = std::move(lost);
    stamps_[file] = stamp_of(file);
  }
  draft.mark_saved();
  is_ours_ = true;
  stamps_.try_emplace(target_, stamp_of(target_));
  return notice;
}

}  // namespace grotto

#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "edit/draft/draft.hpp"

namespace grotto {

// The files behind a draft: it reads them, watches them and saves them. All but `target` throw InputError.
class DraftFile {
 public:
  // A .game or a .board, by its extension.
  explicit DraftFile(Path target) : target_(std::move(target)) {}

  const Path& target() const { return target_; }

  // `source` is the target itself, or a level in any format that is to be saved as the target.
  Draft open(const Path& source, Warnings& warnings);
  // A blank board, or a game with no stage.
  Draft create() const;

  // Has the draft take in whatever another program has changed since this was last asked. False if nothing.
  bool follow(Draft& draft);
  // Whether saving would replace a file that was neither opened nor saved here.
  bool would_overwrite() const;
  // Follows first, so it may throw for a new conflict. A file keeps its encoding. A game, and a file that is
  // replaced, are kept as NAME.bak. Returns a notice for the author, or nothing.
  std::string save(Draft& draft);

 private:
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

  static Stamp stamp_of(const Path& file);
  LevelKind kind() const;
  Draft read(const Path& source, Warnings& warnings);
  Draft imported(const Path& source, Warnings& warnings) const;
  // A GaCre-GaPla game is edited as one of ours.
  std::string text_in(const Path& file) const;
  Texts texts_on_disk(const Texts& edited) const;

  Path target_;
  // Whether the target is the file that the draft stands for.
  bool is_ours_ = false;
  // Of the source, whose encoding a copy keeps.
  std::string opened_bytes_;
  std::map<Path, Stamp> stamps_;
};

}  // namespace grotto

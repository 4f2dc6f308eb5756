#include "edit/game_draft.hpp"

#include <utility>

#include "base/limits.hpp"
#include "formats/catalog_file.hpp"
#include "formats/game_file.hpp"

namespace grotto {

void write_game_with_backup(const Path& target, std::string_view text) {
  if (text.size() > kMaxFileBytes)
    throw InputError(Place::whole(target.string()),
                     "the game would be over the limit of 64 MiB; use fewer boards");
  write_atomically(target, text, [&] {
    if (!is_file(target)) return;
    const Path backup = target.string() + ".bak";
    // The user never named this file, so a link that came with a stranger's game must not be written through.
    std::error_code ignored;
    if (std::filesystem::is_symlink(backup, ignored) && !std::filesystem::remove(backup, ignored))
      throw InputError(Place::whole(backup.string()),
                       "it is a link; remove it, so that a backup can be kept");
    write_atomically(backup, read_bytes(target));
  });
}

GameDraft::GameDraft(Path file) : file_(std::move(file)) {
  now_.game.credits.name = title_from(file_);
  mark_saved();
}

GameDraft::GameDraft(std::string text, Path file, Warnings& warnings)
    : file_(std::move(file)), now_(read(std::move(text), warnings)), saved_(now_.game) {}

void GameDraft::insert(std::size_t place, const std::vector<Board>& boards) {
  const auto offset = static_cast<std::ptrdiff_t>(place);
  Version next = now_;
  next.game.boards.insert(next.game.boards.begin() + offset, boards.begin(), boards.end());
  next.origins.insert(next.origins.begin() + offset, boards.size(), std::nullopt);
  advance(std::move(next));
}

void GameDraft::replace(std::size_t place, const Board& board) {
  if (starts_of(board).empty())
    throw InputError(Place::whole(file_.string()), "a stage needs a start; type J for the hero");
  Version next = now_;
  next.game.boards.at(place) = board;
  advance(std::move(next));
}

void GameDraft::become(std::string text) {
  Warnings ignored;
  advance(read(std::move(text), ignored));
}

void GameDraft::remove(std::size_t place) {
  const auto offset = static_cast<std::ptrdiff_t>(place);
  Version next = now_;
  next.game.boards.erase(next.game.boards.begin() + offset);
  next.origins.erase(next.origins.begin() + offset);
  advance(std::move(next));
}

void GameDraft::swap(std::size_t first, std::size_t second) {
  Version next = now_;
  std::swap(next.game.boards.at(first), next.game.boards.at(second));
  std::swap(next.origins[first], next.origins[second]);
  advance(std::move(next));
}

void GameDraft::set_credits(Credits credits) {
  Version next = now_;
  next.game.credits = std::move(credits);
  advance(std::move(next));
}

GameDraft::Script GameDraft::script() const {
  if (!now_.text) return {write_game(game())};
  if (std::optional<std::string> text = rewrite_game(*now_.text, file_, game(), now_.origins))
    return {std::move(*text)};
  return {write_game(game()), true};
}

GameDraft::Version GameDraft::read(std::string text, Warnings& warnings) const {
  Version version{read_game(text, file_, warnings), {}, {}};
  if (version.game.endless || version.game.is_world())
    throw InputError(
        Place::whole(file_.string()),
        "an endless game or a dungeon has no stages; edit its text, or write one floor with gc generate");
  version.text = std::make_shared<const std::string>(std::move(text));
  version.origins.reserve(version.game.boards.size());
  for (std::size_t index = 0; index < version.game.boards.size(); ++index)
    version.origins.emplace_back(index);
  return version;
}

void GameDraft::advance(Version next) {
  std::vector<Board>& boards = next.game.boards;
  if (!boards.empty()) share_one_catalog(boards, std::vector(boards.size(), file_.string()));
  done_.push_back(std::exchange(now_, std::move(next)));
  undone_.clear();
}

bool GameDraft::move_between(std::vector<Version>& from, std::vector<Version>& to) {
  if (from.empty()) return false;
  to.push_back(std::exchange(now_, std::move(from.back())));
  from.pop_back();
  return true;
}

}  // namespace grotto

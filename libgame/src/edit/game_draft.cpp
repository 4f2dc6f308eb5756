#include "edit/game_draft.hpp"

#include <fmt/format.h>
#include <iterator>
#include <map>
#include <utility>

#include "base/limits.hpp"
#include "formats/catalog/catalog_file.hpp"
#include "formats/catalog/mechanics/scope.hpp"
#include "formats/catalog/mechanics/stock.hpp"
#include "formats/encoding/byte_rewrite.hpp"
#include "formats/encoding/text_file.hpp"
#include "formats/legacy/gacre_game.hpp"
#include "formats/native/game_file.hpp"
#include "formats/native/grid_text.hpp"
#include "model/proof_parts.hpp"

namespace grotto {
namespace {

constexpr std::size_t kMostRowsNamed = 6;

// Stages are matched by their name and drawing, then by either, then by their place.
std::vector<StageOrigin> matched_stages(const std::vector<Board>& old, const std::vector<Board>& boards) {
  std::vector<StageOrigin> origins(boards.size());
  std::vector<bool> is_taken(old.size());
  const auto match_by = [&](auto key_of) {
    std::multimap<std::string, std::size_t> unmatched;
    for (std::size_t index = 0; index < old.size(); ++index) {
      if (!is_taken[index]) unmatched.emplace(key_of(old[index], index), index);
    }
    unmatched.erase("");
    for (std::size_t index = 0; index < boards.size(); ++index) {
      const auto [first, end] = unmatched.equal_range(key_of(boards[index], index));
      if (origins[index] || first == end) continue;
      origins[index] = first->second;
      is_taken[first->second] = true;
      unmatched.erase(first);
    }
  };
  match_by([](const Board& board, std::size_t) { return write_grid(board) + board.credits.name; });
  match_by([](const Board& board, std::size_t) { return board.credits.name; });
  match_by([](const Board& board, std::size_t) { return write_grid(board); });
  match_by([](const Board&, std::size_t index) { return std::to_string(index); });
  return origins;
}

// Changes the stages' parts of the proof in step with the stages, so that those that still win are kept.
template <typename Change>
void change_parts(Game& game, Change change) {
  std::vector<std::string> parts = proof_parts(game);
  if (parts.empty() || !game.proof) return;
  change(parts);
  game.proof->moves = joined_parts(parts);
}

void require_stages(const Game& game, const SourceFile& file) {
  if (!game.endless && !game.is_world()) return;
  throw InputError(
      Place::whole(file.string()),
      "an endless game or a dungeon has no stages; edit its text, or write one floor with gc generate");
}

}  // namespace

GameDraft::GameDraft(SourceFile file) : file_(std::move(file)) {
  now_.game.credits.name = title_from(file_.path());
  mark_saved();
}

GameDraft::GameDraft(std::string text, SourceFile file, Warnings& warnings)
    : file_(std::move(file)), now_(read(std::move(text), warnings)), saved_(now_.game) {
  require_stages(game(), file_);
}

GameDraft GameDraft::replacing(const SourceFile& file, Game game, Warnings& warnings) {
  GameDraft draft(file);
  game.credits.name = title_from(file.path());
  draft.now_.game.credits = game.credits;
  try {
    Warnings ignored;
    TextFile old(file);
    old.warn(warnings);
    std::string text = std::move(old).text();
    if (looks_like_game(text)) draft.now_ = draft.read(std::move(text), ignored);
  } catch (const InputError& error) {
    if (file.resolver().is_file(file.path()))
      warnings.add(
          Place::whole(file.string()),
          std::string("the old game cannot be read, so it is kept only as the .bak: ") + error.what());
  }
  if (const std::vector<std::string> lost = rows_lost(draft.game().catalog(), game.catalog()); !lost.empty())
    warnings.add(
        Place::whole(file.string()),
        fmt::format("the catalog becomes that of the boards, so {} will be only in the .bak; to keep that, "
                    "put it in a board, or add stages in the game's editor",
                    lost.size() > kMostRowsNamed
                        ? fmt::format("{} and {} more", lost.front(), lost.size() - 1)
                        : fmt::to_string(fmt::join(lost, ", "))));
  draft.recompose(std::move(game));
  return draft;
}

void GameDraft::insert(std::size_t place, const std::vector<Board>& boards) {
  const auto offset = static_cast<std::ptrdiff_t>(place);
  Version next = now_;
  change_parts(next.game, [&](auto& parts) { parts.insert(parts.begin() + offset, boards.size(), ""); });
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

void GameDraft::recompose(Game game) {
  Version next = now_;
  next.origins = matched_stages(stages(), game.boards);
  game.credits = now_.game.credits;
  if (game.ending.empty()) game.ending = now_.game.ending;
  if (game.mechanics.empty() && game.dungeons.empty()) {
    // The old catalog goes, and its mechanics with it.
    std::copy_if(now_.game.mechanics.begin(), now_.game.mechanics.end(), std::back_inserter(game.mechanics),
                 [&](const std::string& name) {
                   return find_named<MechanicId>(game.catalog().mechanics, name) || is_stock(name);
                 });
  }
  if (game.old_scores.empty()) game.old_scores = now_.game.old_scores;
  if (!game.dungeons.empty() && now_.source) game.rules = now_.source->rules.under(game.rules);
  change_parts(next.game, [&](std::vector<std::string>& parts) {
    const std::vector<std::string> old = std::exchange(parts, {});
    for (const StageOrigin origin : next.origins) parts.push_back(origin ? old[*origin] : "");
  });
  if (!game.proof) game.proof = next.game.proof;
  next.game = std::move(game);
  advance(std::move(next));
}

void GameDraft::become(std::string text) {
  Warnings ignored;
  Version next = read(std::move(text), ignored);
  require_stages(next.game, file_);
  advance(std::move(next));
}

void GameDraft::remove(std::size_t place) {
  const auto offset = static_cast<std::ptrdiff_t>(place);
  Version next = now_;
  change_parts(next.game, [&](auto& parts) { parts.erase(parts.begin() + offset); });
  next.game.boards.erase(next.game.boards.begin() + offset);
  next.origins.erase(next.origins.begin() + offset);
  advance(std::move(next));
}

void GameDraft::swap(std::size_t first, std::size_t second) {
  Version next = now_;
  std::swap(next.game.boards.at(first), next.game.boards.at(second));
  change_parts(next.game, [&](auto& parts) { std::swap(parts[first], parts[second]); });
  std::swap(next.origins[first], next.origins[second]);
  advance(std::move(next));
}

void GameDraft::set_credits(Credits credits) {
  Version next = now_;
  next.game.credits = std::move(credits);
  advance(std::move(next));
}

void GameDraft::set_ending(std::string text) {
  Version next = now_;
  next.game.ending = std::move(text);
  advance(std::move(next));
}

GameDraft::Script GameDraft::script() const {
  if (!now_.source) return {write_game(game())};
  if (std::optional<std::string> text =
          rewrite_game(now_.source->text, file_, now_.source->game, game(), now_.origins))
    return {std::move(*text)};
  return {write_game(game()), true};
}

GameDraft::Version GameDraft::read(std::string text, Warnings& warnings) const {
  Version version{
      is_gacre_game(text) ? read_gacre_game(text, file_, warnings) : read_game(text, file_, warnings),
      {},
      {}};
  Overrides rules = shared_rules(text);
  version.source = std::make_shared<const Source>(Source{std::move(text), version.game, std::move(rules)});
  version.origins.reserve(version.game.boards.size());
  for (std::size_t index = 0; index < version.game.boards.size(); ++index)
    version.origins.emplace_back(index);
  return version;
}

void GameDraft::advance(Version next) {
  std::vector<Board>& boards = next.game.boards;
  if (!boards.empty())
    share_one_catalog(boards, std::vector(boards.size(), file_.string()),
                      next.source ? next.source->game.catalog() : plain_catalog());
  for (Board& board : boards) share_mechanics(next.game, board);
  if (next.source) {
    for (Board& board : boards) board.rules = next.source->rules.under(board.rules);
  }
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

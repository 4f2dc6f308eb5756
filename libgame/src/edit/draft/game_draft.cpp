#include "edit/draft/game_draft.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <map>
#include <utility>

#include "base/limits.hpp"
#include "edit/draft/stage_import.hpp"
#include "formats/catalog/catalog_file.hpp"
#include "formats/catalog/mechanics/scope.hpp"
#include "formats/catalog/merger.hpp"
#include "formats/encoding/byte_rewrite.hpp"
#include "formats/encoding/text_file.hpp"
#include "formats/legacy/gacre_game.hpp"
#include "formats/native/board_tables.hpp"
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

bool has_stages(const Game& game) { return !game.endless && !game.is_world(); }

SharedCatalog catalog_of(const Game& game) {
  return game.boards.empty() ? game.own_catalog : game.boards.front().catalog;
}

// A game may be begun with its rules alone. The stage that makes it readable is replaced like any other.
std::string with_a_stage(std::string text, const SourceFile& file) {
  const toml::table document = parse_toml(text, file.string());
  if (document.contains("stage") || document.contains("dungeon") || document.contains("endless")) return text;
  return text + "\n[[stage]]\ngrid = '''\nJ-\n'''\n";
}

// The old game's credits and ending stand, and the new one's fill the gaps.
void keep_words(const Game& old, Game& game, const SourceFile& file, Warnings& warnings) {
  const Credits given = std::exchange(game.credits, old.credits);
  for (const CreditField& field : kCreditFields) {
    if ((game.credits.*field.text).empty()) game.credits.*field.text = given.*field.text;
  }
  // With no name it goes by its file's.
  game.credits.name = old.credits.name;
  if (given.author != game.credits.author || given.license != game.credits.license)
    hand_down_credits(given, game.boards);
  if (old.ending.empty()) return;
  if (!game.ending.empty() && game.ending != old.ending)
    warnings.add(Place::whole(file.string()),
                 "it keeps its own ending; remove that to take the last level's");
  game.ending = old.ending;
}

void require_stages(const Game& game, const SourceFile& file) {
  if (has_stages(game)) return;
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
    if (looks_like_game(text)) {
      draft.now_ = draft.read(with_a_stage(std::move(text), file), ignored);
    } else if (is_gacre_game(text)) {
      draft.now_ = draft.read(std::move(text), ignored);
    }
  } catch (const InputError& error) {
    if (file.resolver().is_file(file.path()))
      warnings.add(
          Place::whole(file.string()),
          std::string("the old game cannot be read, so it is kept only as the .bak: ") + error.what());
  }
  draft.recompose(std::move(game), warnings);
  return draft;
}

Warnings GameDraft::insert(std::size_t place, const std::vector<Board>& boards) {
  const auto offset = static_cast<std::ptrdiff_t>(place);
  Version next = now_;
  change_parts(next.game, [&](auto& parts) { parts.insert(parts.begin() + offset, boards.size(), ""); });
  next.game.boards.insert(next.game.boards.begin() + offset, boards.begin(), boards.end());
  next.origins.insert(next.origins.begin() + offset, boards.size(), std::nullopt);
  return advance(std::move(next));
}

void GameDraft::replace(std::size_t place, const Board& board) {
  if (starts_of(board).empty())
    throw InputError(Place::whole(file_.string()), "a stage needs a start; type J for the hero");
  Version next = now_;
  next.game.boards.at(place) = board;
  advance(std::move(next));
}

// A row that a board brought the last time follows that board. The files that the game names, and the
// mechanics that act on all its stages, are its own.
void GameDraft::adopt_catalog(Game& game, Warnings& warnings) const {
  GameRows rows{now_.catalog, row_names(*now_.catalog)};
  for (const RowName& name : now_.source ? linked_rows(now_.source->text, file_) : std::set<RowName>())
    rows.open.erase(name);
  for (const std::string& name : now_.game.mechanics) rows.open.erase(row_name(RowKind::Mechanic, name));
  for (const Mechanic& mechanic : now_.catalog->mechanics) {
    if (mechanic.acts_everywhere) rows.open.erase(row_name(RowKind::Mechanic, mechanic.name));
  }
  const std::vector files(game.boards.size(), file_.string());
  try {
    std::vector<Board> boards = game.boards;
    Warnings more = warnings;
    share_one_catalog(boards, files, more, rows);
    game.boards = std::move(boards);
    warnings = std::move(more);
  } catch (const InputError&) {
    // The game's other rows need the old ones as they are.
    share_one_catalog(game.boards, files, warnings, {now_.catalog});
  }
}

void GameDraft::recompose(Game game, Warnings& warnings) {
  const Place place = Place::whole(file_.string());
  if (has_stages(game)) {
    adopt_catalog(game, warnings);
    if (!has_stages(now_.game))
      warnings.add(place, "stages replace its floors, which will be only in the .bak");
  } else if (game.is_world() && game.floors.empty()) {
    keep_rows(now_.catalog, game, file_.string());
  }
  if (const auto lost = rows_beyond(*now_.catalog, row_names(game.catalog()), row_label); !lost.empty()) {
    warnings.add(place, fmt::format("these floors take no other rows, so {} will be only in the .bak",
                                    lost.size() > kMostRowsNamed
                                        ? fmt::format("{} and {} more", lost.front(), lost.size() - 1)
                                        : fmt::to_string(fmt::join(lost, ", "))));
  }
  Version next = now_;
  next.catalog = catalog_of(game);
  next.origins = matched_stages(stages(), game.boards);
  keep_words(now_.game, game, file_, warnings);
  for (const std::string& name : now_.game.mechanics) {
    if (find_named<MechanicId>(game.catalog().mechanics, name) &&
        std::count(game.mechanics.begin(), game.mechanics.end(), name) == 0)
      game.mechanics.push_back(name);
  }
  if (game.old_scores.empty()) game.old_scores = now_.game.old_scores;
  if (!has_stages(game) && now_.source) game.settings = now_.source->settings.under(game.settings);
  std::vector<std::string> known_parts;
  change_parts(next.game, [&](std::vector<std::string>& parts) {
    const std::vector<std::string> old = std::exchange(parts, {});
    for (const StageOrigin origin : next.origins) parts.push_back(origin ? old[*origin] : "");
    known_parts = parts;
  });
  if (!game.proof) game.proof = next.game.proof;
  change_parts(game, [&](std::vector<std::string>& parts) {
    for (std::size_t index = 0; index < std::min(parts.size(), known_parts.size()); ++index) {
      if (parts[index].empty()) parts[index] = known_parts[index];
    }
  });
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

bool GameDraft::is_as_opened() const {
  if (!now_.source) return false;
  Game opened = now_.source->game;
  opened.proof = game().proof;
  return opened == game();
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
  version.catalog = catalog_of(version.game);
  Overrides overrides = shared_settings(text);
  version.source =
      std::make_shared<const Source>(Source{std::move(text), version.game, std::move(overrides)});
  version.origins.reserve(version.game.boards.size());
  for (std::size_t index = 0; index < version.game.boards.size(); ++index)
    version.origins.emplace_back(index);
  return version;
}

Warnings GameDraft::advance(Version next) {
  std::vector<Board>& boards = next.game.boards;
  Warnings warnings;
  share_one_catalog(boards, std::vector(boards.size(), file_.string()), warnings, {next.catalog});
  if (!boards.empty()) next.catalog = boards.front().catalog;
  share_mechanics(next.game);
  if (next.source) {
    for (Board& board : boards) board.settings = next.source->settings.under(board.settings);
  }
  done_.push_back(std::exchange(now_, std::move(next)));
  undone_.clear();
  return warnings;
}

bool GameDraft::move_between(std::vector<Version>& from, std::vector<Version>& to) {
  if (from.empty()) return false;
  to.push_back(std::exchange(now_, std::move(from.back())));
  from.pop_back();
  return true;
}

}  // namespace grotto

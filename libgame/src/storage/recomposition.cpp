#include "storage/recomposition.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <map>
#include <utility>

#include "edit/draft/merge.hpp"
#include "edit/draft/stage_import.hpp"
#include "formats/catalog/catalog_file.hpp"
#include "formats/catalog/mechanics/scope.hpp"
#include "formats/catalog/merger.hpp"
#include "formats/encoding/text_file.hpp"
#include "formats/legacy/gacre_game.hpp"
#include "formats/native/board_rewrite.hpp"
#include "formats/native/board_tables.hpp"
#include "formats/native/game_file.hpp"
#include "formats/native/grid_text.hpp"
#include "model/proof_parts.hpp"

namespace grotto {
namespace {

constexpr std::size_t kMostRowsNamed = 6;

// Stages are matched by their name and drawing, then by either, then by their place.
StageOrigins matched_stages(const std::vector<Board>& old, const std::vector<Board>& boards) {
  StageOrigins origins(boards.size());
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

bool has_stages(const Game& game) { return !game.endless && !game.is_world(); }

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

}  // namespace

Recomposition::Recomposition(SourceFile file, Game game, Warnings& warnings)
    : file_(std::move(file)), game_(std::move(game)) {
  game_.credits.name = title_from(file_.path());
  old_.credits = game_.credits;
  read_old(warnings);

  const Place place = Place::whole(file_.string());
  if (has_stages(game_)) {
    adopt_catalog(warnings);
    if (!has_stages(old_)) warnings.add(place, "stages replace its floors, which will be only in the .bak");
  } else if (game_.is_world() && game_.floors.empty()) {
    keep_rows(catalog_of(old_), game_, file_.string());
  }
  if (const auto lost = rows_beyond(old_.catalog(), row_names(game_.catalog()), row_label); !lost.empty()) {
    warnings.add(place, fmt::format("these floors take no other rows, so {} will be only in the .bak",
                                    lost.size() > kMostRowsNamed
                                        ? fmt::format("{} and {} more", lost.front(), lost.size() - 1)
                                        : fmt::to_string(fmt::join(lost, ", "))));
  }
  origins_ = matched_stages(old_.boards, game_.boards);
  keep_words(old_, game_, file_, warnings);
  for (const std::string& name : old_.mechanics) {
    if (find_named<MechanicId>(game_.catalog().mechanics, name) &&
        std::count(game_.mechanics.begin(), game_.mechanics.end(), name) == 0)
      game_.mechanics.push_back(name);
  }
  if (game_.old_scores.empty()) game_.old_scores = old_.old_scores;

  // The old proof's parts are a head start for the stages that bring none.
  const std::vector<std::string> known = parts_by_origin(old_, origins_);
  if (!game_.proof) {
    game_.proof = old_.proof;
    if (game_.proof && !known.empty()) game_.proof->moves = joined_parts(known);
  } else if (std::vector<std::string> parts = proof_parts(game_); !parts.empty()) {
    for (std::size_t index = 0; index < std::min(parts.size(), known.size()); ++index) {
      if (parts[index].empty()) parts[index] = known[index];
    }
    game_.proof->moves = joined_parts(parts);
  }

  share_mechanics(game_);
  const Overrides shared = shared_settings(old_text_.value_or(""));
  for (Board& board : game_.boards) board.settings = shared.under(board.settings);
  if (!has_stages(game_)) game_.settings = shared.under(game_.settings);
}

void Recomposition::read_old(Warnings& warnings) {
  try {
    Warnings ignored;
    TextFile old(file_);
    old.warn(warnings);
    opened_text_ = std::move(old).text();
    if (looks_like_game(opened_text_)) {
      std::string text = with_a_stage(opened_text_, file_);
      old_ = read_game(text, file_, ignored);
      old_text_ = std::move(text);
    } else if (is_gacre_game(opened_text_)) {
      old_ = read_gacre_game(opened_text_, file_, ignored);
      old_text_ = opened_text_;
    }
  } catch (const InputError& error) {
    if (file_.resolver().is_file(file_.path()))
      warnings.add(
          Place::whole(file_.string()),
          std::string("the old game cannot be read, so it is kept only as the .bak: ") + error.what());
  }
}

// A row that a board brought the last time follows that board. The files that the game names, and the
// mechanics that act on all its stages, are its own.
void Recomposition::adopt_catalog(Warnings& warnings) {
  GameRows rows{catalog_of(old_), row_names(old_.catalog())};
  for (const RowName& name : linked_rows(old_text_.value_or(""), file_)) rows.open.erase(name);
  for (const std::string& name : old_.mechanics) rows.open.erase(row_name(RowKind::Mechanic, name));
  for (const Mechanic& mechanic : old_.catalog().mechanics) {
    if (mechanic.acts_everywhere) rows.open.erase(row_name(RowKind::Mechanic, mechanic.name));
  }
  const std::vector files(game_.boards.size(), file_.string());
  try {
    std::vector<Board> boards = game_.boards;
    Warnings more = warnings;
    share_one_catalog(boards, files, more, rows);
    game_.boards = std::move(boards);
    warnings = std::move(more);
  } catch (const InputError&) {
    // The game's other rows need the old ones as they are.
    share_one_catalog(game_.boards, files, warnings, {catalog_of(old_)});
  }
}

bool Recomposition::is_as_opened() const {
  Game opened = old_;
  opened.proof = game_.proof;
  return old_text_ && opened == game_;
}

Recomposition::Script Recomposition::rewritten() const {
  if (!old_text_) return {write_game(game_)};
  if (!looks_like_game(*old_text_)) return {write_game(game_), true};
  for (const std::string& text : {*old_text_, with_catalog_links(*old_text_, {})}) {
    try {
      return {rewrite_game(text, file_, old_, game_, origins_)};
    } catch (const InputError&) {
      // Only floors may do without the files that the old game names: they take no other rows.
      if (has_stages(game_)) break;
    }
  }
  return {write_game(game_), true};
}

Recomposition::Script Recomposition::script() const {
  Script script = rewritten();
  if (!old_text_ || !file_.resolver().is_file(file_.path())) return script;
  // Proving the game may have taken minutes.
  Merge merge = merge_texts(Syntax::Toml, {opened_text_, script.text, TextFile(file_).text()});
  if (!merge.conflicts.empty())
    throw InputError(Place::whole(file_.string()),
                     "it was changed while it was being composed, so nothing was written; compose it again");
  return {std::move(merge.text), script.is_afresh};
}

}  // namespace grotto

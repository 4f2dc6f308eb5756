// The changes to a draft that concern a whole game, and its links.
#include <algorithm>
#include <utility>

#include "edit/draft/draft.hpp"
#include "formats/catalog/mechanics/scope.hpp"
#include "formats/catalog/merger.hpp"
#include "formats/native/board_rewrite.hpp"
#include "formats/native/game_file.hpp"
#include "model/proof_parts.hpp"

namespace grotto {

Draft Draft::new_game(const SourceFile& file) {
  Game game;
  game.credits.name = title_from(file.path());
  Draft draft(LevelKind::Game, write_game(game), file);
  draft.mark_new();
  return draft;
}

Draft::State Draft::with_game(Game next, const StageOrigins& origins, std::size_t stage,
                              Warnings& warnings) const {
  const SharedCatalog catalog = catalog_of(game());
  share_one_catalog(next.boards, std::vector(next.boards.size(), file_.string()), warnings, {catalog});
  next.own_catalog = next.boards.empty() ? catalog : SharedCatalog();
  share_mechanics(next);
  if (const auto parts = parts_by_origin(game(), origins); next.proof && !parts.empty())
    next.proof->moves = joined_parts(parts);
  const auto rewrite = [&](const std::string& text, const SourceFile& file) {
    const Overrides shared = shared_settings(text);
    for (Board& board : next.boards) board.settings = shared.under(board.settings);
    return rewrite_game(text, file, now_.source->game, next, origins);
  };
  return rewritten(rewrite, stage);
}

Warnings Draft::insert(std::size_t place, const std::vector<Board>& boards) {
  const auto offset = static_cast<std::ptrdiff_t>(place);
  Game next = drawn_game(now_);
  StageOrigins origins = stages_in_place(next);
  next.boards.insert(next.boards.begin() + offset, boards.begin(), boards.end());
  origins.insert(origins.begin() + offset, boards.size(), std::nullopt);
  Warnings warnings;
  step_to(with_game(std::move(next), origins, place, warnings));
  return warnings;
}

void Draft::change_game(const std::function<void(Game&, StageOrigins&)>& change) {
  const Game before = drawn_game(now_);
  Game next = before;
  StageOrigins origins = stages_in_place(next);
  change(next, origins);
  if (next == before && origins == stages_in_place(next)) return;
  const auto in_hand = std::find(origins.begin(), origins.end(), now_.stage);
  Warnings ignored;
  step_to(with_game(std::move(next), origins,
                    in_hand == origins.end() ? now_.stage : to_index(in_hand - origins.begin()), ignored));
}

void Draft::remove(std::size_t place) {
  change_game([&](Game& next, StageOrigins& origins) {
    next.boards.erase(next.boards.begin() + static_cast<std::ptrdiff_t>(place));
    origins.erase(origins.begin() + static_cast<std::ptrdiff_t>(place));
  });
}

void Draft::swap_stages(std::size_t first, std::size_t second) {
  change_game([&](Game& next, StageOrigins& origins) {
    std::swap(next.boards.at(first), next.boards.at(second));
    std::swap(origins[first], origins[second]);
  });
}

void Draft::set_credits(Credits credits) {
  change_game([&](Game& next, StageOrigins&) { next.credits = std::move(credits); });
}

void Draft::set_ending(std::string text) {
  change_game([&](Game& next, StageOrigins&) { next.ending = std::move(text); });
}

void Draft::set_game_proof(const std::optional<Proof>& proof) {
  end_step();
  if (proof == game().proof) return;
  const auto rewrite = [&](const std::string&, const SourceFile& file) {
    return with_proof(good_text_of(kind_, now_), proof, file);
  };
  auto state = std::make_unique<State>(rewritten(rewrite, now_.stage));
  const bool has_history = !done_.empty();
  if (has_history) {
    open_step_ = std::move(done_.back());
    done_.pop_back();
  }
  record(std::move(state));
  if (!has_history) open_step_.clear();
  end_step();
}

std::vector<std::string> Draft::catalog_links() const { return catalog_links_in(now_.source->good_text); }

void Draft::set_catalog_links(const std::vector<std::string>& names) {
  if (names == catalog_links()) return;
  const auto rewrite = [&](const std::string&, const SourceFile&) {
    return with_catalog_links(good_text_of(kind_, now_), names);
  };
  record(std::make_unique<State>(rewritten(rewrite, now_.stage)));
}

}  // namespace grotto

#include <fmt/core.h>

#include "base/text.hpp"
#include "check/game_search.hpp"
#include "check/stored_proofs.hpp"
#include "cli/levels.hpp"
#include "cli/places.hpp"
#include "edit/draft/stage_import.hpp"
#include "edit/verdicts/stage_blame.hpp"
#include "formats/catalog/merger.hpp"
#include "formats/native/game_file.hpp"
#include "formats/native/level_warnings.hpp"
#include "gc/commands/board_text.hpp"
#include "gc/commands/chosen_stage.hpp"
#include "gc/commands/commands.hpp"
#include "gc/commands/timed_check.hpp"
#include "model/proof_parts.hpp"
#include "storage/level_file.hpp"
#include "storage/recomposition.hpp"
#include "storage/write_over.hpp"

namespace grotto {
namespace {

struct Composition {
  Game game;
  // For each stage, the name that it was given by.
  std::vector<std::string> sources;
  // The stages as their own files have them.
  std::vector<Board> alone{};
};

// A card that ended one game is shown at the same moment: before the next stage, under its chapter's title.
void put_before_story(const std::string& card, std::string& story) {
  if (card.empty()) return;
  std::string_view rest = story;
  const std::string title = story.starts_with('#') ? std::string(take_until(rest, '\n')) + "\n" : "";
  story = title + card + (rest.empty() ? "" : "\n\n") + std::string(rest);
}

Composition gather(std::span<const std::string> names, const Arguments& arguments, Warnings& warnings) {
  const Overrides& settings = arguments.settings;
  Composition composition;
  Game& game = composition.game;
  std::vector<std::string> moves;
  for (const std::string& name : names) {
    Game part = open_level(name);
    if (names.size() == 1 && (part.endless || part.is_world()))
      return {with_given_settings(std::move(part), arguments), {name}};
    if (settings.contains(&Settings::seed)) part = seeded(std::move(part), arguments);
    const bool is_whole_game = part.boards.size() != 1 || extension_of(name) == ".game";
    if (names.size() == 1) {
      if (is_whole_game) game.credits = std::exchange(part.credits, {});
      game.old_scores = part.old_scores;
    }
    if (names.size() == 1 || (is_whole_game && !game.proof)) game.proof = part.proof;
    const std::string earlier_ending = std::exchange(game.ending, part.ending);
    const std::vector<std::string> own_moves = proof_parts(part);
    const std::size_t first = game.boards.size();
    for (Board& board : stages_of(std::move(part), settings, name, warnings)) {
      const std::size_t index = game.boards.size() - first;
      if (index == 0) put_before_story(earlier_ending, board.story);
      moves.push_back(index < own_moves.size() ? own_moves[index] : "");
      game.boards.push_back(std::move(board));
      composition.sources.push_back(name);
    }
  }
  if (names.size() > 1 && game.proof) game.proof->moves = joined_parts(moves);
  composition.alone = game.boards;
  share_one_catalog(game.boards, composition.sources, warnings);
  return composition;
}

std::string advice_on_impossible(const Game& game, std::span<const Board> alone, std::size_t stage,
                                 const Arguments& arguments) {
  const auto is_beatable = [&](const Board& board) {
    return run_check(Campaign(Game::of(board)), "the stage alone", arguments, {}).verdict.answer ==
           Answer::Beatable;
  };
  const std::optional<std::string> blame =
      stage < alone.size() ? blame_for_stage(game, stage, alone[stage], is_beatable) : std::nullopt;
  return blame
             ? fmt::format("It is beatable alone, but not with {}. Nothing was written; change that", *blame)
             : "Nothing was written; mend the board";
}

}  // namespace

ExitStatus compose_game(const Arguments& arguments) {
  arguments.allow_only({kForceFlag, kTimeFlag, kThreadsFlag}, "composing");
  const Path target = place_for(arguments.words[0]);
  const std::span<const std::string> names = std::span(arguments.words).subspan(1);
  if (names.empty())
    throw InputError(Place::whole(arguments.words[0]),
                     "editing a game needs a terminal; to compose one, name its boards, as in: gc NAME.game "
                     "A.board B.board");

  Warnings warnings;
  auto [gathered, sources, alone] = gather(names, arguments, warnings);
  print_warnings(std::exchange(warnings, {}));
  const bool has_given_proof = names.size() == 1 && gathered.proof;
  Recomposition draft(on_disk(target), std::move(gathered), warnings);
  const Game& game = draft.game();
  if (names.size() > 1) warn_of_ignored_supplies(game, sources, warnings);
  const Campaign campaign(game);
  const Report report = run_check(campaign, target.string(), arguments, {});
  print_warnings(campaign.warnings());
  const Verdict& verdict = report.verdict;
  const Place culprit = Place::whole(sources.at(std::min(to_index(verdict.stage_index), sources.size() - 1)));
  if (verdict.answer == Answer::Impossible && !arguments.has(kForceFlag)) {
    const std::string message =
        fmt::format("the game would be impossible: {}. {}, or give --force", verdict.reason,
                    advice_on_impossible(game, alone, to_index(verdict.stage_index), arguments));
    fmt::print(stderr, "{}\n{}", located(culprit, message), marked_board(campaign, verdict));
    return ExitStatus::BadInput;
  }

  for (const std::string& note : report.broken_proofs) {
    // The old game's proof is only a head start, and is expected to break.
    if (has_given_proof || note != kBrokenGameProof) warnings.add(Place::whole(target.string()), note);
  }
  if (verdict.answer == Answer::Impossible)
    warnings.add(culprit, "the game is impossible: " + verdict.reason);
  if (verdict.answer == Answer::Unknown)
    warnings.add(culprit, fmt::format("it is unknown whether the game can be won: {}; try more --time",
                                      verdict.reason));
  draft.set_proof(has_no_last_floor(campaign) ? std::nullopt : proof_to_keep(campaign, report));
  const Recomposition::Script script = draft.script();
  if (script.is_afresh) {
    // Text that was kept has been read back already.
    Warnings already_given;
    read_game(script.text, on_disk(target), already_given);
    warnings.add(Place::whole(target.string()),
                 "its text could not be kept, so any comments are now only in the .bak");
  }
  print_warnings(warnings);

  const std::string notice = invalid_bytes_notice(target);
  const bool loses_nothing = draft.is_as_opened() && !script.is_afresh && notice.empty();
  write_game_with_backup(target, script.text, loses_nothing ? Backup::IfNone : Backup::Always);
  if (!notice.empty()) fmt::print(stderr, "{}\n", notice);
  const std::string content = game.endless      ? "endless floors"
                              : game.is_world() ? counted(std::ssize(game.dungeons), "dungeon")
                                                : counted(std::ssize(game.boards), "stage");
  fmt::print("Wrote {}: {}{}\n", printable(target.string()), content,
             game.proof && verdict.answer == Answer::Beatable
                 ? ", beatable in " + counted(std::ssize(verdict.moves), "step")
                 : "");
  return ExitStatus::Done;
}

}  // namespace grotto

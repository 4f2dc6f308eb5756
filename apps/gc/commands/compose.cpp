#include <fmt/core.h>

#include "base/text.hpp"
#include "check/game_search.hpp"
#include "check/stored_proofs.hpp"
#include "cli/levels.hpp"
#include "cli/places.hpp"
#include "edit/game_draft.hpp"
#include "edit/stage_import.hpp"
#include "formats/catalog/catalog_file.hpp"
#include "formats/native/game_file.hpp"
#include "formats/native/level_warnings.hpp"
#include "gc/commands/board_text.hpp"
#include "gc/commands/commands.hpp"
#include "gc/commands/timed_check.hpp"
#include "model/proof_parts.hpp"
#include "storage/level_file.hpp"

namespace grotto {
namespace {

struct Composition {
  Game game;
  // For each stage, the name that it was given by.
  std::vector<std::string> sources;
};

Composition gather(std::span<const std::string> names, const Arguments& arguments) {
  const Overrides& settings = arguments.settings;
  Composition composition;
  for (const std::string& name : names) {
    Game part = open_level(name);
    if (settings.contains(&Settings::seed)) part = seeded(std::move(part), arguments);
    if (names.size() == 1 && (part.endless || part.is_world())) {
      if (part.is_world()) part.impose(settings);
      return {std::move(part), {name}};
    }
    if (names.size() == 1) {
      if (extension_of(name) == ".game") composition.game.credits = part.credits;
      composition.game.proof = part.proof;
      composition.game.old_scores = part.old_scores;
    }
    Warnings warnings;
    for (Board& board : stages_of(std::move(part), settings, name, warnings)) {
      composition.game.boards.push_back(std::move(board));
      composition.sources.push_back(name);
    }
    print_warnings(warnings);
  }
  std::vector<SharedCatalog> own;
  for (const Board& board : composition.game.boards) own.push_back(board.catalog);
  share_one_catalog(composition.game.boards, composition.sources);
  Warnings warnings;
  for (std::size_t index = 0; index < own.size(); ++index) {
    for (const TileInfo& tile : kTiles) {
      const Art& art = own[index]->looks[to_index(tile.tile)];
      if (art != Art() && art != composition.game.catalog().looks[to_index(tile.tile)])
        warnings.add(
            Place::whole(composition.sources[index]),
            fmt::format("a game has one look for the {}, so this level takes an earlier one's", tile.name));
    }
  }
  print_warnings(warnings);
  return composition;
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

  auto [gathered, sources] = gather(names, arguments);
  const std::optional<Proof> given_proof = gathered.proof;
  Warnings warnings;
  GameDraft draft = GameDraft::replacing(on_disk(target), std::move(gathered), warnings);
  const Game& game = draft.game();
  if (names.size() > 1) warn_of_ignored_supplies(game, sources, warnings);
  const Campaign campaign(game);
  const Report report = run_check(campaign, target.string(), arguments, {});
  print_warnings(campaign.warnings());
  const Verdict& verdict = report.verdict;
  const Place culprit = Place::whole(sources.at(std::min(to_index(verdict.stage_index), sources.size() - 1)));
  if (verdict.answer == Answer::Impossible && !arguments.has(kForceFlag)) {
    const std::string message =
        fmt::format("the game would be impossible: {}. Nothing was written; mend the board, or give --force",
                    verdict.reason);
    fmt::print(stderr, "{}\n{}", located(culprit, message), marked_board(campaign, verdict));
    return ExitStatus::BadInput;
  }

  for (const std::string& note : report.broken_proofs) {
    // The old game's proof is only a head start, and is expected to break.
    if (given_proof || note != kBrokenGameProof) warnings.add(Place::whole(target.string()), note);
  }
  if (verdict.answer == Answer::Impossible)
    warnings.add(culprit, "the game is impossible: " + verdict.reason);
  if (verdict.answer == Answer::Unknown)
    warnings.add(culprit, fmt::format("it is unknown whether the game can be won: {}; try more --time",
                                      verdict.reason));
  draft.set_proof(verdict.answer == Answer::Beatable && !has_no_last_floor(campaign)
                      ? std::optional(proof_of(campaign, verdict.moves))
                      : std::nullopt);
  const GameDraft::Script script = draft.script();
  if (script.is_afresh) {
    // Text that was kept has been read back already.
    Warnings already_given;
    read_game(script.text, on_disk(target), already_given);
    warnings.add(Place::whole(target.string()),
                 "its text could not be kept, so any comments are now only in the .bak");
  }
  print_warnings(warnings);

  write_game_with_backup(target, script.text, Backup::Always);
  const std::string content = game.endless      ? "endless floors"
                              : game.is_world() ? counted(std::ssize(game.dungeons), "dungeon")
                                                : counted(std::ssize(game.boards), "stage");
  fmt::print("Wrote {}: {}{}\n", printable(target.string()), content,
             game.proof ? ", beatable in " + counted(std::ssize(verdict.moves), "step") : "");
  return ExitStatus::Done;
}

}  // namespace grotto

#include <fmt/core.h>

#include "base/text.hpp"
#include "check/chain.hpp"
#include "cli/levels.hpp"
#include "cli/places.hpp"
#include "edit/game_draft.hpp"
#include "edit/staging.hpp"
#include "formats/catalog_file.hpp"
#include "formats/game_file.hpp"
#include "gc/checking.hpp"
#include "gc/commands.hpp"

namespace grotto {
namespace {

struct Composition {
  Game game;
  // For each stage, the name that it was given by.
  std::vector<std::string> sources;
};

Composition gather(std::span<const std::string> names, const Overrides& settings) {
  Composition composition;
  for (const std::string& name : names) {
    Game part = open_level(name);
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
  share_one_catalog(composition.game.boards, composition.sources);
  return composition;
}

// Composing again should not cost the author the title and credits that they wrote into the game.
Credits credits_for(const Path& target, Credits given) {
  try {
    Warnings ignored;
    Credits credits = read_game(read_text(target), target, ignored).credits;
    if (!credits.name.empty()) return credits;
  } catch (const InputError&) {
    // There is no such game yet, or none that can be read; it is kept as the backup.
  }
  given.name = title_from(target);
  return given;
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

  auto [game, sources] = gather(names, arguments.settings);
  game.credits = credits_for(target, game.credits);
  const Campaign campaign(game);
  const Report report = run_check(campaign, 1, target.string(), arguments);
  const Verdict& verdict = report.verdict;
  const Place culprit = Place::whole(sources.at(std::min(slot(verdict.stage_index), sources.size() - 1)));
  if (verdict.answer == Answer::Impossible && !arguments.has(kForceFlag)) {
    const std::string message =
        fmt::format("the game would be impossible: {}. Nothing was written; mend the board, or give --force",
                    verdict.reason);
    fmt::print(stderr, "{}\n{}", located(culprit, message), marked_board(campaign, verdict));
    return ExitStatus::BadInput;
  }

  Warnings warnings;
  for (const std::string& note : report.broken_proofs) warnings.add(Place::whole(target.string()), note);
  if (verdict.answer == Answer::Impossible)
    warnings.add(culprit, "the game is impossible: " + verdict.reason);
  if (verdict.answer == Answer::Unknown)
    warnings.add(culprit, fmt::format("it is unknown whether the game can be won: {}; try more --time",
                                      verdict.reason));
  print_warnings(warnings);
  game.proof = verdict.answer == Answer::Beatable && !has_no_last_floor(campaign)
                   ? std::optional(proof_of(campaign, verdict.moves))
                   : std::nullopt;

  write_game_with_backup(target, write_game(game));
  const std::string content = game.endless      ? "endless floors"
                              : game.is_world() ? counted(std::ssize(game.dungeons), "dungeon")
                                                : counted(std::ssize(game.boards), "stage");
  fmt::print("Wrote {}: {}{}\n", printable(target.string()), content,
             game.proof ? ", beatable in " + counted(std::ssize(verdict.moves), "step") : "");
  return ExitStatus::Done;
}

}  // namespace grotto

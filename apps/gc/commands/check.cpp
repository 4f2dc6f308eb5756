#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include <fmt/format.h>
#include "base/text.hpp"
#include "check/analysis/stage_analysis.hpp"
#include "check/game_search.hpp"
#include "check/stored_proofs.hpp"
#include "cli/levels.hpp"
#include "cli/places.hpp"
#include "gc/commands/commands.hpp"
#include "gc/commands/proof_file.hpp"
#include "gc/commands/report_output.hpp"
#include "gc/commands/timed_check.hpp"
#include "run/replay.hpp"
#include "storage/level_file.hpp"

namespace grotto {
namespace {

ExitStatus announce(const Campaign& campaign, const Report& report, const std::string& label,
                    const Arguments& arguments) {
  print_report_warnings(campaign, report, label);
  print_result(label, report_json(campaign, report), report_text(campaign, report), arguments);
  return status_of(report);
}

// Adds what --party and --without ask.
RunSetup as_asked(RunSetup setup, const Catalog& catalog, const Arguments& arguments) {
  setup.party = to_index(arguments.whole_number(kHeroesFlag, 1, kMaxHeroes).value_or(1));
  setup.without = arguments.texts(kWithoutFlag);
  const std::vector<std::string> known = names_to_do_without(catalog);
  for (const std::string& name : setup.without) {
    if (std::count(known.begin(), known.end(), name) == 0)
      throw InputError(
          Place::whole("--without"),
          printable(fmt::format("'{}' is no action, and no mechanic of this level; name one of {}",
                                excerpt(name), fmt::join(known, ", "))));
  }
  if (setup.party > 1 && arguments.has(kKeepProofFlag))
    throw InputError(Place::whole("--keep-proof"), "a proof is for one hero; leave out --party");
  return setup;
}

ExitStatus check_replay(const Path& file, const Arguments& arguments) {
  const Replay replay = read_replay(open_text(file), file);
  if (const auto fault = find_fault(replay)) {
    print_result(file.string(),
                 {{"verdict", "out_of_step"}, {"step", fault->step}, {"reason", printable(fault->reason)}},
                 printable(fault->reason) + "\n", arguments);
    return ExitStatus::Impossible;
  }
  const Claim& claim = replay.claim;
  const bool assisted = replay.ranking == Ranking::Assisted;
  print_result(file.string(),
               {{"verdict", "verified"},
                {"status", claim.status},
                {"steps", replay.moves.size()},
                {"stage", claim.stage},
                {"score", claim.score},
                {"time_bonus", claim.time_bonus},
                {"assisted", assisted}},
               fmt::format("verified: {} on stage {} after {}, with {} points{}\n", claim.status, claim.stage,
                           counted(std::ssize(replay.moves), "step"), claim.score + claim.time_bonus,
                           assisted ? ", assisted" : ""),
               arguments);
  return ExitStatus::Done;
}

int floors_to_check(const Campaign& campaign, const Path& file, const Arguments& arguments) {
  const auto given = arguments.whole_number(kFloorsFlag, 1, 10'000);
  if (given && !has_no_last_floor(campaign))
    throw InputError(Place::whole(file.string()),
                     "this level has an end and is checked whole; leave out --floors");
  if (given && arguments.has(kKeepProofFlag))
    throw InputError(Place::whole(file.string()), "a proof covers the listed floors; leave out --floors");
  const std::vector<Dungeon>& dungeons = campaign.game().dungeons;
  if (!has_no_last_floor(campaign) || dungeons.empty()) return static_cast<int>(given.value_or(1));
  return static_cast<int>(
      given.value_or(std::max(1, dungeons.front().floor_count() - campaign.first_stage())));
}

ExitStatus check_file(const Path& file, const Arguments& arguments) {
  if (is_replay(file)) {
    arguments.allow_only({kJsonFlag, kTimeFlag, kThreadsFlag, kKeepProofFlag, kClassFlag, kFloorsFlag},
                         "a replay");
    return check_replay(file, arguments);
  }
  CheckPlan plan{.par = ParEffort::Full};
  const auto game = std::make_shared<const Game>(seeded(open_level(file), arguments));
  const Campaign campaign(
      game, arguments.settings,
      as_asked(setup_to_check(*game, arguments.text(kClassFlag)), game->catalog(), arguments));
  plan.floors = floors_to_check(campaign, file, arguments);
  const Report report = run_check(campaign, file.string(), arguments, plan);
  const ExitStatus status = announce(campaign, report, file.string(), arguments);
  if (arguments.has(kKeepProofFlag) && status == ExitStatus::Done) {
    const Proof proof = proof_of(campaign, report.verdict.moves);
    fmt::print(stderr, "Kept the proof in {}\n", printable(keep_proof(file, *game, proof).string()));
    // It may be the author's playtest, which a search cannot bring back.
    if (game->proof && game->proof->moves != proof.moves && still_wins(*game, *game->proof))
      fmt::print(stderr, "It replaces another that still won: {}\n", printable(game->proof->moves));
  }
  return status;
}

}  // namespace

ExitStatus check_levels(const Arguments& arguments) {
  const std::span<const std::string> names = std::span(arguments.words).subspan(1);
  if (names.empty()) throw InputError(Place::whole("gc check"), "name a level, a replay, endless or cave");
  if (std::optional<Game> endless = endless_game(names, arguments, "0")) {
    arguments.allow_only({kJsonFlag, kTimeFlag, kThreadsFlag, kFloorsFlag, kWithoutFlag, kHeroesFlag},
                         "endless floors");
    const Campaign campaign(*endless, arguments.settings, as_asked({}, endless->catalog(), arguments));
    const auto floors = static_cast<int>(arguments.whole_number(kFloorsFlag, 1, 10'000).value_or(1));
    const std::string& label = campaign.game().credits.name;
    return announce(campaign, run_check(campaign, label, arguments, {.floors = floors}), label, arguments);
  }

  arguments.allow_only({kJsonFlag, kTimeFlag, kThreadsFlag, kKeepProofFlag, kClassFlag, kFloorsFlag,
                        kWithoutFlag, kHeroesFlag},
                       "checking a file");
  return for_each_file(arguments, [&](const Path& file) { return check_file(file, arguments); });
}

}  // namespace grotto

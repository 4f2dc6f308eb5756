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
#include "gc/commands/chosen_stage.hpp"
#include "gc/commands/commands.hpp"
#include "gc/commands/proof_file.hpp"
#include "gc/commands/report_output.hpp"
#include "gc/commands/timed_check.hpp"
#include "model/proof_parts.hpp"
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

// Moves that win a stage alone prove something of the game only if nothing is carried to it or from it.
void require_own_leg(const Campaign& whole, int index, const Path& file) {
  const bool is_last = to_index(index) + 1 == whole.game().boards.size();
  if ((index > 0 && !begins_afresh(whole, index)) || (!is_last && !begins_afresh(whole, index + 1)))
    throw InputError(
        Place::whole(file.string()),
        fmt::format("stage {} shares its supplies with another, so its proof is part of the whole "
                    "game's; leave out --stage or --keep-proof",
                    index + 1));
}

// The moves of the old proof that the new one does not have.
std::string moves_replaced(const Game& game, const Proof& proof) {
  const std::vector<std::string> old = proof_parts(game);
  const std::vector<std::string> now = proof_parts(proof, old.size());
  if (now.empty()) return game.proof && game.proof->moves != proof.moves ? game.proof->moves : "";
  std::vector<std::string> replaced;
  for (std::size_t index = 0; index < old.size(); ++index) {
    if (!old[index].empty() && old[index] != now[index])
      replaced.push_back(fmt::format("stage {}: {}", index + 1, old[index]));
  }
  return fmt::to_string(fmt::join(replaced, "; "));
}

void keep_wins(const Campaign& whole, const Report& report, int first_stage, const Path& file) {
  const std::optional<Proof> proof = proof_to_keep(whole, report, first_stage);
  if (!proof) return;
  fmt::print(stderr, "Kept the proof{} in {}\n",
             report.verdict.answer == Answer::Beatable ? "" : " of each beatable stage",
             printable(keep_proof(file, whole.game(), *proof).string()));
  // It may be the author's playtest, which a search cannot bring back.
  const std::string replaced = moves_replaced(whole.game(), *proof);
  const bool was_broken =
      std::count(report.broken_proofs.begin(), report.broken_proofs.end(), kBrokenGameProof) > 0;
  if (!replaced.empty() && (!was_broken || report.has_legs))
    fmt::print(stderr, "It replaces another{}: {}\n", was_broken ? "" : " that still won",
               printable(replaced));
}

ExitStatus check_file(const Path& file, const Arguments& arguments) {
  if (is_replay(file)) {
    arguments.allow_only({kJsonFlag, kTimeFlag, kThreadsFlag, kKeepProofFlag, kClassFlag, kFloorsFlag},
                         "a replay");
    return check_replay(file, arguments);
  }
  CheckPlan plan{.par = ParEffort::Full};
  const auto game = std::make_shared<const Game>(seeded(open_level(file), arguments));
  const std::optional<std::size_t> stage = chosen_stage(*game, file, arguments);
  const Campaign whole(
      game, arguments.settings,
      as_asked(setup_to_check(*game, arguments.text(kClassFlag)), game->catalog(), arguments));
  const int first_stage = stage ? static_cast<int>(*stage) : whole.first_stage();
  if (stage && arguments.has(kKeepProofFlag)) require_own_leg(whole, first_stage, file);
  const Campaign campaign =
      stage ? Campaign(narrowed_in_time(*game, file, arguments, plan), arguments.settings, whole.setup())
            : whole;
  plan.floors = floors_to_check(campaign, file, arguments);
  const Report report = run_check(campaign, file.string(), arguments, plan);
  const ExitStatus status = announce(campaign, report, file.string(), arguments);
  if (arguments.has(kKeepProofFlag)) keep_wins(whole, report, first_stage, file);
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
                        kWithoutFlag, kHeroesFlag, kStageFlag},
                       "checking a file");
  return for_each_file(arguments, [&](const Path& file) { return check_file(file, arguments); });
}

}  // namespace grotto

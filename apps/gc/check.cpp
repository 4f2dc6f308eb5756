#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "check/chain.hpp"
#include "cli/levels.hpp"
#include "cli/places.hpp"
#include "formats/level_file.hpp"
#include "gc/checking.hpp"
#include "gc/commands.hpp"
#include "gc/proof_file.hpp"
#include "run/replay.hpp"

namespace grotto {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson report_json(const Campaign& campaign, const Report& report) {
  const Verdict& verdict = report.verdict;
  OrderedJson json{{"verdict", name_of(verdict.answer)}};
  if (!campaign.catalog().classes.empty()) json["class"] = class_name_of(campaign);
  if (verdict.answer != Answer::Beatable) {
    json.update(
        {{"reason", verdict.reason}, {"stage", verdict.stage_index + 1}, {"cells", OrderedJson::array()}});
    if (campaign.is_world())
      json["dungeon"] = printable(campaign.game().dungeons[slot(verdict.dungeon)].name);
    for (const Point mark : verdict.marks)
      json["cells"].push_back({{"row", mark.y + 1}, {"column", mark.x + 1}});
    return json;
  }
  json.update({{"moves", format_moves(verdict.moves, campaign.catalog())},
               {"par", verdict.moves.size()},
               {"difficulty", report.difficulty().points}});
  for (const StageReport& stage : report.stages) {
    json["stages"].push_back(
        {{"name", printable(stage.name)}, {"par", stage.par}, {"difficulty", stage.difficulty.points}});
  }
  return json;
}

std::string in_words(Difficulty difficulty) {
  return fmt::format("difficulty {} of 10 ({})", difficulty.points, difficulty.name());
}

std::string report_text(const Campaign& campaign, const Report& report) {
  const Verdict& verdict = report.verdict;
  const std::string as = campaign.catalog().classes.size() > 1 ? " as " + class_name_of(campaign) : "";
  if (verdict.answer == Answer::Impossible)
    return fmt::format("impossible{}: {}\n{}", as, verdict.reason, marked_board(campaign, verdict));
  if (verdict.answer == Answer::Unknown) {
    return fmt::format(
        "unknown{}: {}\n  Give it more --time, or win a playtest in the editor and keep that as the proof.\n",
        as, verdict.reason);
  }
  std::string text =
      fmt::format("beatable{}{}; par {}; {}\n", as, report.from_stored_proof ? " by its stored proof" : "",
                  counted(std::ssize(verdict.moves), "step"), in_words(report.difficulty()));
  for (std::size_t index = 0; index < report.stages.size() && report.stages.size() > 1; ++index) {
    const StageReport& stage = report.stages[index];
    text += fmt::format("  {:>3}. {:<24} par {:>4}; {}\n", slot(campaign.first_stage()) + index + 1,
                        printable(stage.name), stage.par, in_words(stage.difficulty));
  }
  return text + fmt::format("  moves: {}\n", format_moves(verdict.moves, campaign.catalog()));
}

void print_result(const std::string& label, OrderedJson json, std::string_view text,
                  const Arguments& arguments) {
  json["file"] = printable(label);
  if (arguments.has(kJsonFlag)) {
    fmt::print("{}\n", json.dump());
  } else {
    fmt::print("{}: {}", printable(label), text);
  }
  std::fflush(stdout);
}

ExitStatus announce(const Campaign& campaign, const Report& report, const std::string& label,
                    const Arguments& arguments) {
  Warnings warnings;
  for (const std::string& note : report.broken_proofs) warnings.add(Place::whole(label), note);
  print_warnings(warnings);
  print_result(label, report_json(campaign, report), report_text(campaign, report), arguments);
  const Answer answer = report.verdict.answer;
  return answer == Answer::Beatable     ? ExitStatus::Done
         : answer == Answer::Impossible ? ExitStatus::Impossible
                                        : ExitStatus::Undecided;
}

ExitStatus check_replay(const Path& file, const Arguments& arguments) {
  const Replay replay = read_replay(read_text(file), file);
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

ExitStatus check_file(const Path& name, const Arguments& arguments) {
  const Path file = find_level(name, shipped_folder());
  if (is_replay(file)) return check_replay(file, arguments);
  const Game game = seeded(open_level(file), arguments);
  const Campaign campaign(game, arguments.settings, outset_to_check(game, arguments.text(kClassFlag)));
  const Report report =
      run_check(campaign, floors_to_check(campaign, file, arguments), file.string(), arguments);
  const ExitStatus status = announce(campaign, report, file.string(), arguments);
  if (arguments.has(kKeepProofFlag) && status == ExitStatus::Done) {
    const Path kept_in = keep_proof(file, campaign.game(), proof_of(campaign, report.verdict.moves));
    fmt::print(stderr, "Kept the proof in {}\n", printable(kept_in.string()));
  }
  return status;
}

// Bad input outranks "impossible", which outranks "unknown".
ExitStatus worse_of(ExitStatus a, ExitStatus b) {
  for (const ExitStatus status : {ExitStatus::BadInput, ExitStatus::Impossible, ExitStatus::Undecided}) {
    if (a == status || b == status) return status;
  }
  return ExitStatus::Done;
}

}  // namespace

ExitStatus check_levels(const Arguments& arguments) {
  const std::span<const std::string> names = std::span(arguments.words).subspan(1);
  if (names.empty()) throw InputError(Place::whole("gc check"), "name a level, a replay, endless or cave");
  if (std::optional<Game> endless = endless_game(names, arguments, "0")) {
    arguments.allow_only({kJsonFlag, kTimeFlag, kThreadsFlag, kFloorsFlag}, "endless floors");
    const Campaign campaign(std::move(*endless), arguments.settings);
    const auto floors = static_cast<int>(arguments.whole_number(kFloorsFlag, 1, 10'000).value_or(1));
    const std::string& label = campaign.game().credits.name;
    return announce(campaign, run_check(campaign, floors, label, arguments), label, arguments);
  }

  arguments.allow_only({kJsonFlag, kTimeFlag, kThreadsFlag, kKeepProofFlag, kClassFlag, kFloorsFlag},
                       "checking a file");
  ExitStatus worst = ExitStatus::Done;
  for (const std::string& name : names) {
    try {
      worst = worse_of(worst, check_file(name, arguments));
    } catch (const InputError& error) {
      fmt::print(stderr, "{}\n", error.what());
      worst = ExitStatus::BadInput;
    }
  }
  return worst;
}

}  // namespace grotto

#include "gc/commands/report_output.hpp"
#include <fmt/format.h>
#include <algorithm>
#include <cstdio>
#include "base/text.hpp"
#include "check/stored_proofs.hpp"
#include "cli/levels.hpp"
#include "cli/places.hpp"
#include "cli/program_names.hpp"
#include "formats/native/level_warnings.hpp"
#include "formats/sokoban/lurd.hpp"
#include "formats/sokoban/sokoban.hpp"
#include "gc/commands/board_text.hpp"
#include "gc/commands/timed_check.hpp"
#include "storage/level_file.hpp"
#include "text/analysis_text.hpp"

namespace grotto {
namespace {

std::string in_words(Difficulty difficulty) {
  return fmt::format("difficulty {} of 10 ({})", difficulty.points, difficulty.name());
}

// Of a Report or a StageReport.
std::string moves_text(const Campaign& campaign, const auto& report) {
  return format_moves(report.verdict.moves, campaign.catalog()) +
         format_moves(report.party_moves, campaign.catalog());
}

// " as mage for 2 heroes without fire"
std::string conditions_text(const Campaign& campaign) {
  const RunSetup& setup = campaign.setup();
  std::string text = campaign.catalog().classes.size() > 1 ? " as " + class_name_of(campaign) : "";
  if (setup.party > 1) text += fmt::format(" for {} heroes", setup.party);
  if (!setup.without.empty()) text += printable(fmt::format(" without {}", fmt::join(setup.without, " or ")));
  return text;
}

OrderedJson stages_json(const Campaign& campaign, const Report& report) {
  OrderedJson rows = OrderedJson::array();
  for (const StageReport& stage : report.stages) {
    OrderedJson row{{"name", printable(stage.name)}, {"verdict", name_of(stage.verdict.answer)}};
    if (stage.verdict.answer == Answer::Beatable) {
      if (report.has_legs) row["moves"] = moves_text(campaign, stage);
      add_par(row, to_index(stage.par), stage.is_par_proved, stage.difficulty);
    } else {
      add_reason(row, stage.verdict);
    }
    rows.push_back(std::move(row));
  }
  return rows;
}

std::string stages_text(const Campaign& campaign, const Report& report) {
  std::string text;
  std::size_t number = to_index(campaign.first_stage());
  for (const StageReport& stage : report.stages) {
    const Answer answer = stage.verdict.answer;
    text += fmt::format("  {:>3}. {:<24} {}\n", ++number, printable(stage.name),
                        answer != Answer::Beatable
                            ? fmt::format("{}: {}", name_of(answer), stage.verdict.reason)
                            : fmt::format("{}{:<17} {}", report.verdict.answer == answer ? "" : "beatable; ",
                                          par_in_words(to_index(stage.par), stage.is_par_proved) + ";",
                                          in_words(stage.difficulty)));
  }
  return text;
}

// "  998 beatable, 1 impossible, 1 unknown"
std::string tally_text(const Report& report) {
  std::vector<std::string> counts;
  for (const Answer answer : {Answer::Beatable, Answer::Impossible, Answer::Unknown}) {
    const auto count =
        std::count_if(report.stages.begin(), report.stages.end(),
                      [&](const StageReport& stage) { return stage.verdict.answer == answer; });
    if (count > 0) counts.push_back(fmt::format("{} {}", count, name_of(answer)));
  }
  return fmt::format("  stages: {}\n", fmt::join(counts, ", "));
}

// Bad input outranks "impossible", which outranks "unknown".
ExitStatus worse_of(ExitStatus a, ExitStatus b) {
  for (const ExitStatus status : {ExitStatus::BadInput, ExitStatus::Impossible, ExitStatus::Undecided}) {
    if (a == status || b == status) return status;
  }
  return ExitStatus::Done;
}

}  // namespace

void add_reason(OrderedJson& json, const Verdict& verdict) {
  json.update(
      {{"reason", verdict.reason}, {"stage", verdict.stage_index + 1}, {"cells", OrderedJson::array()}});
  for (const Point mark : verdict.marks)
    json["cells"].push_back({{"row", mark.y + 1}, {"column", mark.x + 1}});
}

void add_par(OrderedJson& json, std::size_t par, bool is_proved, Difficulty difficulty) {
  json.update({{"par", par}, {"par_proved", is_proved}, {"difficulty", difficulty.points}});
  json["difficulty_parts"] = {{"search", difficulty.search / 10.0},
                              {"traps", difficulty.traps / 10.0},
                              {"detours", difficulty.detours / 10.0},
                              {"timing", difficulty.timing / 10.0}};
}

OrderedJson report_json(const Campaign& campaign, const Report& report) {
  const Verdict& verdict = report.verdict;
  OrderedJson json{{"verdict", name_of(verdict.answer)}};
  if (!campaign.catalog().classes.empty()) json["class"] = class_name_of(campaign);
  if (verdict.answer != Answer::Beatable) {
    add_reason(json, verdict);
    if (campaign.is_world())
      json["dungeon"] = printable(campaign.game().dungeons[to_index(verdict.dungeon)].name);
    if (report.has_legs) json["stages"] = stages_json(campaign, report);
    return json;
  }
  json["moves"] = moves_text(campaign, report);
  if (campaign.setup().party > 1) json["falls"] = report.falls;
  add_par(json, report.par(), report.is_par_proved, report.difficulty());
  const auto is_straight = [](Action action) {
    return action.verb == Verb::Wait || (action.verb == Verb::Walk && !is_diagonal(action.direction));
  };
  if (is_sokoban(campaign.game()) && report.party_moves.empty() &&
      std::all_of(verdict.moves.begin(), verdict.moves.end(), is_straight))
    json["lurd"] = lurd_of(campaign, verdict.moves);
  json["stages"] = stages_json(campaign, report);
  return json;
}

std::string verdict_text(const Campaign& campaign, const Report& report) {
  const Verdict& verdict = report.verdict;
  const std::string conditions = conditions_text(campaign);
  if (verdict.answer == Answer::Impossible)
    return fmt::format("impossible{}: {}\n{}", conditions, verdict.reason, marked_board(campaign, verdict));
  if (verdict.answer == Answer::Unknown) {
    return fmt::format(
        "unknown{}: {}\n  Give it more --time, or win a playtest in the editor and keep that as the proof.\n",
        conditions, verdict.reason);
  }
  return fmt::format("beatable{}{}; {} {}; {}\n", conditions,
                     report.from_stored_proof ? " by its stored proof" : "",
                     par_in_words(report.par(), report.is_par_proved), report.par() == 1 ? "step" : "steps",
                     in_words(report.difficulty()));
}

std::string report_text(const Campaign& campaign, const Report& report) {
  std::string text = verdict_text(campaign, report);
  if (report.stages.size() > 1) text += stages_text(campaign, report);
  if (report.verdict.answer != Answer::Beatable) return report.has_legs ? text + tally_text(report) : text;
  if (report.falls > 0) text += fmt::format("  this win has {} on the way\n", counted(report.falls, "fall"));
  return text + fmt::format("  moves: {}\n", moves_text(campaign, report));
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

void print_report_warnings(const Campaign& campaign, const Report& report, const std::string& label) {
  Warnings warnings = campaign.warnings();
  for (const std::string& note : report.broken_proofs) warnings.add(Place::whole(label), note);
  for (const std::string& note : report.rule_warnings) warnings.add(Place::whole(label), note);
  for (const Board& board : campaign.game().boards) {
    // The reader has said so already of a board with mechanics.
    if (report.verdict.answer != Answer::Impossible || !board.mechanics.empty()) continue;
    if (const std::string note = spare_starts_note(board); !note.empty())
      warnings.add(Place::whole(label), note);
  }
  if (report.unrated() > 0)
    warnings.add(Place::whole(label),
                 fmt::format("the time ran out with {} rated by par alone; give it more --time",
                             counted(report.unrated(), "stage")));
  print_warnings(warnings);
}

ExitStatus status_of(const Report& report) {
  const Answer answer = report.verdict.answer;
  return answer == Answer::Beatable     ? ExitStatus::Done
         : answer == Answer::Impossible ? ExitStatus::Impossible
                                        : ExitStatus::Undecided;
}

ExitStatus for_each_file(const Arguments& arguments, const std::function<ExitStatus(const Path&)>& run) {
  ExitStatus worst = ExitStatus::Done;
  for (const std::string& name : std::span(arguments.words).subspan(1)) {
    try {
      worst = worse_of(worst, run(find_level(name, shipped_folder())));
    } catch (const InputError& error) {
      fmt::print(stderr, "{}\n", as_installed(error.what()));
      worst = ExitStatus::BadInput;
    }
  }
  return worst;
}

}  // namespace grotto

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "check/game_search.hpp"
#include "check/stored_proofs.hpp"
#include "cli/levels.hpp"
#include "gc/commands/chosen_stage.hpp"
#include "gc/commands/commands.hpp"
#include "gc/commands/report_output.hpp"
#include "gc/commands/timed_check.hpp"
#include "storage/level_file.hpp"
#include "text/analysis_text.hpp"

namespace grotto {
namespace {

constexpr std::size_t kMostIdleNamed = 12;
constexpr std::size_t kMostIdleNamedInAGame = 3;
// From one stage to the next, in points of difficulty.
constexpr int kJump = 3;

struct AnalyzedStage {
  Arrival arrival;
  StageAnalysis analysis;

  std::string name() const { return printable(arrival.stage->board->credits.name); }
  bool is_won() const { return analysis.verdict.answer == Answer::Beatable; }
  std::size_t par() const { return analysis.verdict.moves.size(); }
};

OrderedJson place_json(Point at) { return {{"row", at.y + 1}, {"column", at.x + 1}}; }

OrderedJson use_json(const Use& use, const Catalog& catalog) {
  OrderedJson json{{"name", printable(use.name)}, {"needed", nullptr}};
  if (use.without.answer != Answer::Unknown) json["needed"] = use.without.answer == Answer::Impossible;
  if (use.without.answer == Answer::Beatable) json["moves"] = format_moves(use.without.moves, catalog);
  return json;
}

OrderedJson findings_json(const StageAnalysis& analysis, const Catalog& catalog) {
  OrderedJson json{{"uses", OrderedJson::array()},
                   {"idle", OrderedJson::array()},
                   {"idle_proved", analysis.is_idle_proved},
                   {"shortcut", nullptr}};
  for (const Use& use : analysis.uses) json["uses"].push_back(use_json(use, catalog));
  for (const DrawnPiece& piece : analysis.idle)
    json["idle"].emplace_back(place_json(piece.at))["name"] = printable(piece.name);
  if (const auto& shortcut = analysis.shortcut) {
    json["shortcut"] = {{"intended", shortcut->intended}, {"found", shortcut->found}};
    (json["fork"] = place_json(shortcut->fork))["steps"] = shortcut->shared_steps;
  }
  return json;
}

OrderedJson stage_json(const AnalyzedStage& stage, std::size_t number) {
  const auto& [arrival, analysis] = stage;
  const Catalog& catalog = arrival.stage->catalog();
  OrderedJson json{{"name", stage.name()}, {"verdict", name_of(analysis.verdict.answer)}};
  if (stage.is_won()) {
    json["moves"] = format_moves(analysis.verdict.moves, catalog);
    add_par(json, stage.par(), analysis.is_par_proved, analysis.difficulty);
  } else {
    add_reason(json, analysis.verdict);
    json["stage"] = number;
  }
  json["brings"] = {
      {"health", arrival.kit.health}, {"arrows", arrival.kit.arrows}, {"teleports", arrival.kit.teleports}};
  json.update(findings_json(analysis, catalog));
  json["carried"] = OrderedJson::array();
  for (const CarriedSupply& supply : analysis.carried)
    json["carried"].push_back(
        {{"name", printable(supply.name)}, {"count", supply.count}, {"par_without", supply.par_without}});
  return json;
}

// The board, and beside it the same with ? on each idle piece and > where a shortcut leaves the proof.
std::string picture_of(const AnalyzedStage& stage) {
  constexpr Size kLargestDrawn{100, 60};
  constexpr int kWidestPair = 34;
  const Board& board = *stage.arrival.stage->board;
  if (board.grid.width() > kLargestDrawn.width || board.grid.height() > kLargestDrawn.height) return "";
  const std::vector<std::string> rows = glyph_rows(board);
  std::vector<std::string> marked = rows;
  for (const DrawnPiece& piece : stage.analysis.idle)
    marked[to_index(piece.at.y)][to_index(piece.at.x)] = '?';
  if (const auto& shortcut = stage.analysis.shortcut)
    marked[to_index(shortcut->fork.y)][to_index(shortcut->fork.x)] = '>';
  const bool is_pair = marked != rows && board.grid.width() <= kWidestPair;
  std::string picture;
  for (std::size_t y = 0; y < rows.size(); ++y)
    picture += fmt::format("{:>5} {}{}\n", y + 1, is_pair ? rows[y] + "    " : "", trim_end(marked[y]));
  return "\n" + picture + "\n";
}

std::string idle_text(const StageAnalysis& analysis, std::size_t most_named) {
  const std::string_view doubt = analysis.is_idle_proved ? "" : ", as far as the search got";
  return fmt::format("{}{}", analysis.idle.empty() ? "none" : idle_in_words(analysis.idle, most_named),
                     doubt);
}

std::string board_text(const AnalyzedStage& stage) {
  const StageAnalysis& analysis = stage.analysis;
  const Catalog& catalog = stage.arrival.stage->catalog();
  std::string text = picture_of(stage);
  const auto add = [&](std::string_view label, std::string_view words) {
    text += fmt::format("  {:<14}{}\n", label, words);
  };
  add("moves:", format_moves(analysis.verdict.moves, catalog));
  const std::string needs = needs_in_words(analysis);
  add("needs:", needs.empty() ? "nothing but walking" : needs);
  for (const Use& use : analysis.uses) {
    if (use.without.answer == Answer::Beatable)
      add("not needed:", fmt::format("{}; {} without it", printable(use.name),
                                     use.without.moves == analysis.verdict.moves
                                         ? "the moves above do"
                                         : format_moves(use.without.moves, catalog) + " wins"));
    if (use.without.answer == Answer::Unknown)
      add("undecided:", printable(use.name) + "; give it more --time");
  }
  add(analysis.idle.empty() ? "idle:" : "idle (?):", idle_text(analysis, kMostIdleNamed));
  if (analysis.shortcut)
    add("shortcut (>):", in_words(*analysis.shortcut));
  else
    add("shortcut:", stage.arrival.intended.empty()
                         ? "no proof is kept to compare with; win a playtest in the editor"
                     : analysis.is_par_proved ? "none"
                                              : "none was found");
  return text;
}

std::string row_text(const AnalyzedStage& stage, std::size_t number, int last_points) {
  const StageAnalysis& analysis = stage.analysis;
  const std::string start = fmt::format("  {:>3}  {:<24.24}", number, stage.name());
  if (!stage.is_won())
    return fmt::format("{} {}: {}\n", start, name_of(analysis.verdict.answer), analysis.verdict.reason);
  const int points = analysis.difficulty.points;
  const std::string row = fmt::format("{} {:>6}  {:>2} {:.<10} {:<4}  {}", start,
                                      fmt::format("{}{}", analysis.is_par_proved ? "" : "<=", stage.par()),
                                      points, std::string(to_index(points), '#'),
                                      points - last_points >= kJump ? "jump" : "", needs_in_words(analysis));
  return fmt::format("{}\n", trim_end(row));
}

std::string notes_text(const AnalyzedStage& stage, std::size_t number) {
  const StageAnalysis& analysis = stage.analysis;
  std::string text;
  const auto add = [&](std::string_view words) { text += fmt::format("  stage {}: {}\n", number, words); };
  if (analysis.shortcut) add("a shortcut of " + in_words(*analysis.shortcut));
  for (const CarriedSupply& supply : analysis.carried) add(in_words(supply, stage.par()));
  if (!analysis.idle.empty()) add("idle: " + idle_text(analysis, kMostIdleNamedInAGame));
  return text;
}

std::string game_text(const std::vector<AnalyzedStage>& stages, std::size_t first_number) {
  std::string table =
      fmt::format("\n  {:>3}  {:<24} {:>6}  {:<20}{}\n", "", "stage", "par", "difficulty", "needs");
  std::string notes;
  if (stages.empty()) return "";
  int last_points = stages.front().analysis.difficulty.points;
  for (std::size_t index = 0; index < stages.size(); ++index) {
    table += row_text(stages[index], first_number + index, last_points);
    notes += notes_text(stages[index], first_number + index);
    if (stages[index].is_won()) last_points = stages[index].analysis.difficulty.points;
  }
  return table + (notes.empty() ? "" : "\n" + notes);
}

bool has_one_stage(const Campaign& campaign) {
  return !campaign.generates_floors() &&
         to_index(campaign.first_stage()) + 1 == campaign.game().boards.size();
}

// A lone stage shares its time with its check, which has rated it.
Report analyze_alone(const Campaign& campaign, const std::string& label, const Arguments& arguments,
                     const CheckPlan& plan, std::vector<AnalyzedStage>& stages) {
  Report report = run_check(campaign, label, arguments, plan);
  run_search(label, arguments, plan, [&](SearchBudget& budget, int threads) {
    const KeepGoing has_time = may_finish(arguments, plan);
    AnalyzedStage& stage =
        stages.emplace_back(AnalyzedStage{arrivals_of(campaign, report, budget, has_time).front(), {}});
    stage.analysis.verdict = report.verdict;
    if (!stage.is_won()) return;
    stage.analysis =
        analyze_stage(stage.arrival, budget,
                      {.threads = threads, .difficulty = report.difficulty(), .may_finish = has_time});
    stage.analysis.is_par_proved = stage.analysis.is_par_proved || report.is_par_proved;
    report.verdict.moves = stage.analysis.verdict.moves;
    report.is_par_proved = stage.analysis.is_par_proved;
  });
  return report;
}

// Stages that depend on each other pool their time. Their check may take half of it, and finding what the
// hero can bring a quarter of the rest. Each stage then has an equal part of what is left.
Report analyze_together(const Campaign& campaign, const std::string& label, const Arguments& arguments,
                        const CheckPlan& given, std::vector<AnalyzedStage>& stages) {
  CheckPlan plan = given;
  const int listed = std::max(1, campaign.graph().dungeon(0).floor_count() - campaign.first_stage());
  plan.shares = listed;
  // Without --time, a check has the default for each of its floors.
  const int floors = has_no_last_floor(campaign) ? listed : 1;
  const double half = listed / 2.0 / (arguments.has(kTimeFlag) ? 1 : floors);
  Report report = run_check(campaign, label, arguments, {floors, half, ParEffort::Full, plan.began});
  plan.shares = std::max(plan.shares, static_cast<double>(report.stages.size()));

  std::vector<Arrival> arrivals;
  const CheckPlan for_arrivals{.shares = shares_left(arguments, plan) / 4};
  run_search(label, arguments, for_arrivals, [&](SearchBudget& budget, int) {
    arrivals = arrivals_of(campaign, report, budget, may_finish(arguments, for_arrivals));
  });
  auto left = static_cast<double>(arrivals.size());
  for (Arrival& arrival : arrivals) {
    const CheckPlan own{.shares = std::min(1.0, shares_left(arguments, plan) / left--)};
    run_search(label, arguments, own, [&](SearchBudget& budget, int threads) {
      StageAnalysis analysis =
          analyze_stage(arrival, budget, {.threads = threads, .may_finish = may_finish(arguments, own)});
      stages.push_back({std::move(arrival), std::move(analysis)});
    });
  }
  return report;
}

std::vector<GameLeg> legs_in_time(const Campaign& campaign, const Arguments& arguments,
                                  const CheckPlan& plan) {
  try {
    std::vector<GameLeg> legs = legs_of(campaign.watched_by(checkpoint_for(arguments, plan)));
    if (legs.size() > 1) return legs;
  } catch (const OutOfTime&) {
    // Its proof is too slow to divide, and the stages pool their time to play it.
  }
  return {{campaign.first_stage(), campaign}};
}

ExitStatus analyze_file(const Path& file, const Arguments& arguments) {
  const std::string label = file.string();
  if (is_replay(file))
    throw InputError(Place::whole(label), "a replay has nothing to analyze; name its level");
  CheckPlan plan;
  const auto game = std::make_shared<const Game>(
      narrowed_in_time(seeded(open_level(file), arguments), file, arguments, plan));
  const Campaign campaign(game, arguments.settings, setup_to_check(*game, arguments.text(kClassFlag)));
  const std::vector<GameLeg> legs = legs_in_time(campaign, arguments, plan);
  std::vector<AnalyzedStage> stages;
  std::vector<Report> reports;
  for (const GameLeg& leg : legs) {
    const auto analyze = has_one_stage(leg.campaign) ? analyze_alone : analyze_together;
    reports.push_back(analyze(leg.campaign, label, arguments, plan, stages));
    plan.began = Stopwatch::now();
  }
  const Report report = joined(legs, std::move(reports));
  const bool is_alone = has_one_stage(campaign);
  const std::size_t first_number = to_index(campaign.first_stage()) + 1;
  OrderedJson json = report_json(campaign, report);
  if (is_alone) json.update(findings_json(stages.front().analysis, campaign.catalog()));
  json["stages"] = OrderedJson::array();
  for (std::size_t index = 0; index < stages.size(); ++index)
    json["stages"].push_back(stage_json(stages[index], first_number + index));
  const std::string details = !is_alone                 ? game_text(stages, first_number)
                              : stages.front().is_won() ? board_text(stages.front())
                                                        : "";
  print_report_warnings(campaign, report, label);
  print_result(label, std::move(json), verdict_text(campaign, report) + details, arguments);
  return status_of(report);
}

}  // namespace

ExitStatus analyze_levels(const Arguments& arguments) {
  if (arguments.words.size() < 2) throw InputError(Place::whole("gc analyze"), "name a level");
  arguments.allow_only({kJsonFlag, kTimeFlag, kThreadsFlag, kClassFlag, kStageFlag}, "gc analyze");
  return for_each_file(arguments, [&](const Path& file) { return analyze_file(file, arguments); });
}

}  // namespace grotto

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "check/game_problem.hpp"
#include "check/stored_proofs.hpp"
#include "cli/levels.hpp"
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
  int last_points = stages.front().analysis.difficulty.points;
  for (std::size_t index = 0; index < stages.size(); ++index) {
    table += row_text(stages[index], first_number + index, last_points);
    notes += notes_text(stages[index], first_number + index);
    if (stages[index].is_won()) last_points = stages[index].analysis.difficulty.points;
  }
  return table + (notes.empty() ? "" : "\n" + notes);
}

std::vector<AnalyzedStage> analyze_stages(const Campaign& campaign, const Report& report,
                                          const std::string& label, const Arguments& arguments,
                                          const CheckPlan& whole) {
  std::vector<AnalyzedStage> stages;
  run_search(label, arguments, {.shares = whole.shares}, [&](SearchBudget& budget, int) {
    for (Arrival& arrival : arrivals_of(campaign, report, budget)) stages.push_back({std::move(arrival), {}});
  });
  const bool is_alone = stages.size() == 1 && !campaign.generates_floors();
  for (AnalyzedStage& stage : stages) {
    stage.analysis.verdict = report.verdict;
    if (is_alone && !stage.is_won()) break;
    // A lone board shares its time with the check, which has rated it.
    run_search(label, arguments, {.began = is_alone ? whole.began : Stopwatch::now()},
               [&](SearchBudget& budget, int threads) {
                 stage.analysis =
                     analyze_stage(stage.arrival, budget,
                                   {threads, is_alone ? std::optional(report.difficulty()) : std::nullopt});
               });
  }
  return stages;
}

ExitStatus analyze_file(const Path& file, const Arguments& arguments) {
  const std::string label = file.string();
  if (is_replay(file))
    throw InputError(Place::whole(label), "a replay has nothing to analyze; name its level");
  CheckPlan plan;
  const auto game = std::make_shared<const Game>(seeded(open_level(file), arguments));
  const Campaign campaign(game, arguments.settings, setup_to_check(*game, arguments.text(kClassFlag)));
  const bool is_alone =
      !campaign.generates_floors() && to_index(campaign.first_stage()) + 1 == game->boards.size();
  plan.shares = std::max(1, campaign.graph().dungeon(0).floor_count() - campaign.first_stage());
  if (has_no_last_floor(campaign)) plan.floors = std::exchange(plan.shares, 1);
  plan.par = is_alone ? ParEffort::Quick : ParEffort::Full;
  Report report = run_check(campaign, label, arguments, plan);
  const std::vector<AnalyzedStage> stages = analyze_stages(campaign, report, label, arguments, plan);
  const AnalyzedStage& first = stages.front();
  if (is_alone && first.is_won()) {
    report.verdict.moves = first.analysis.verdict.moves;
    report.is_par_proved = report.is_par_proved || first.analysis.is_par_proved;
  }
  const std::size_t first_number = to_index(campaign.first_stage()) + 1;
  OrderedJson json = report_json(campaign, report);
  if (is_alone) json.update(findings_json(first.analysis, campaign.catalog()));
  json["stages"] = OrderedJson::array();
  for (std::size_t index = 0; index < stages.size(); ++index)
    json["stages"].push_back(stage_json(stages[index], first_number + index));
  const std::string details = !is_alone        ? game_text(stages, first_number)
                              : first.is_won() ? board_text(first)
                                               : "";
  print_report_warnings(campaign, report, label);
  print_result(label, std::move(json), verdict_text(campaign, report) + details, arguments);
  return status_of(report);
}

}  // namespace

ExitStatus analyze_levels(const Arguments& arguments) {
  if (arguments.words.size() < 2) throw InputError(Place::whole("gc analyze"), "name a level");
  arguments.allow_only({kJsonFlag, kTimeFlag, kThreadsFlag, kClassFlag}, "gc analyze");
  return for_each_file(arguments, [&](const Path& file) { return analyze_file(file, arguments); });
}

}  // namespace grotto

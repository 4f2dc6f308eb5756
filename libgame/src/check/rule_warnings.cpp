#include "check/rule_warnings.hpp"

#include <fmt/format.h>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>
#include "base/text.hpp"
#include "campaign/run_state.hpp"
#include "sim/mechanics/conditions.hpp"
#include "sim/mechanics/rule_runner.hpp"
#include "solve/problem.hpp"

namespace grotto {
namespace {

constexpr std::int64_t kPositionsOnABoard = 1000;
constexpr int kLongestRandomPlay = 50;

void note_warnings(const Catalog& catalog, const Workspace& work, std::vector<std::string>& warnings) {
  for (const Event& event : work.events) {
    std::string warning = rule_warning(catalog, event);
    if (!warning.empty() && std::count(warnings.begin(), warnings.end(), warning) == 0)
      warnings.push_back(std::move(warning));
  }
}

// Warns of a stage that is won before it begins. That happens when the last goal has been erased, since `all
// goal on crate` is then true.
void note_empty_goal(const Stage& stage, const BoardState& start, std::vector<std::string>& warnings) {
  if (stage.has_exit || stage.conditions().empty() || judge_conditions(stage, start) != Conditions::Met)
    return;
  const std::string& name = stage.board->credits.name;
  warnings.push_back(fmt::format(
      "'{}' holds from the start{}, so nothing is left to do; draw what it asks for, or an exit",
      printable(stage.conditions().front().condition->text), name.empty() ? "" : " of " + printable(name)));
}

void play_at_random(const Stage& stage, SearchBudget& time, std::vector<std::string>& warnings) {
  const BoardState start = stage.begin(Kit::starting(stage.settings));
  note_empty_goal(stage, start, warnings);
  BoardState state = start;
  Workspace work;
  std::vector<Action> actions;
  Roll roll(Seed{}, Purpose::Bot, 0, 0);
  for (SearchBudget budget(kPositionsOnABoard, time); budget.spend(1 + rule_cost(work));) {
    if (state.outcome != Outcome::Playing || state.steps == kLongestRandomPlay) state.revert_to(start);
    list_actions(stage, state, actions);
    step(stage, state, roll.pick(actions), work);
    note_warnings(stage.catalog(), work, warnings);
  }
}

}  // namespace

std::string rule_warning(const Catalog& catalog, const Event& event) {
  std::string fault;
  if (event.kind == EventKind::RuleUnsettled)
    fault = fmt::format(
        "has not settled after {} repeats, and stops there; make its right side something that its left no "
        "longer matches",
        kMostRepeats);
  if (event.kind == EventKind::RoundsUnsettled)
    fault = fmt::format(
        "still says 'again' after {} rounds, and the step stops there; let it match only while something is "
        "left to do",
        kMostRounds);
  if (event.kind == EventKind::OutOfWork)
    fault =
        "takes more work than a step may, so the step's other rules are skipped; give it fewer brackets or "
        "gaps";
  if (fault.empty()) return {};
  const Rule& rule = catalog[static_cast<RuleId>(event.amount)];
  return fmt::format("rule {} of '{}', {}, {}", rule.number, catalog[rule.mechanic].name,
                     printable(rule.text), fault);
}

std::vector<std::string> rule_warnings(const Campaign& campaign, const Moves& moves, SearchBudget& time) {
  std::vector<std::string> warnings;
  if (campaign.catalog().rules.empty()) return warnings;
  RunState run = begin_run(campaign);
  if (run.stage->program) play_at_random(*run.stage, time, warnings);
  Workspace work;
  for (std::size_t played = 0; played < moves.size() && time.spend(0); ++played) {
    advance(campaign, run, moves[played], work);
    note_warnings(campaign.catalog(), work, warnings);
  }
  for (int index = campaign.first_stage() + 1; index < campaign.stage_count() && time.spend(0); ++index) {
    if (campaign.stage(index)->program) play_at_random(*campaign.stage(index), time, warnings);
  }
  return warnings;
}

}  // namespace grotto

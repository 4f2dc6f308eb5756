#include "sim/mechanics/conditions.hpp"

#include <utility>
#include "sim/step_parts.hpp"

namespace grotto {
namespace {

void shut_exits(Step& step) {
  for (const Point site : step.stage.exit_sites) {
    const CellIndex at = step.terrain.index_of(site);
    const Cell cell = step.terrain[at];
    if (cell.top == Tile::OpenExit) step.terrain.put(at, {Tile::ClosedExit});
    if (cell.ground == Tile::OpenExit) step.terrain.put(at, {cell.top, Tile::ClosedExit, cell.bits});
  }
  step.report(EventKind::ExitsShut);
}

}  // namespace

bool is_met(const Catalog& catalog, const BoardState& state, const CompiledCondition& compiled) {
  const WinCondition& condition = *compiled.condition;
  // `all` looks for a cell that fails, and the others for one that fits.
  const bool sought = condition.quantifier != Quantifier::All;
  bool is_found = false;
  for_each_cell_with(state, catalog[condition.subject], compiled.anchor, [&](CellIndex at) {
    is_found = is_on_target(catalog, state, condition, at) == sought;
    return !is_found;
  });
  return is_found == (condition.quantifier == Quantifier::Some);
}

Conditions judge_conditions(const Stage& stage, const BoardState& state) {
  Conditions conditions = Conditions::None;
  for (const CompiledCondition& compiled : stage.conditions()) {
    if (!is_carried(state, compiled.needs)) continue;
    if (!is_met(stage.catalog(), state, compiled)) return Conditions::Unmet;
    conditions = Conditions::Met;
  }
  return conditions;
}

bool heed_conditions(Step& step) {
  if (step.stage.conditions().empty()) return false;
  Layers& layers = step.terrain.layers();
  const Conditions conditions =
      layers.is_known_unmet() ? Conditions::Unmet : judge_conditions(step.stage, step.state);
  if (conditions == Conditions::Unmet && step.stage.program->conditions_follow_index) layers.note_unmet();
  if (!step.stage.has_exit) return conditions == Conditions::Met;
  const bool opens = conditions != Conditions::Unmet && step.state.collected >= step.settings.required_count;
  if (std::exchange(step.state.exits_are_open, opens) != opens && !step.stage.exit_sites.empty())
    opens ? open_exits(step) : shut_exits(step);
  return false;
}

}  // namespace grotto

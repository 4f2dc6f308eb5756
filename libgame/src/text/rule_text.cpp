#include "text/rule_text.hpp"

#include <fmt/format.h>
#include <set>
#include <span>
#include <string>
#include <vector>
#include "sim/mechanics/conditions.hpp"
#include "text/phrases.hpp"

namespace grotto {
namespace {

std::string title_of(const Catalog& catalog, const WinCondition& condition) {
  const Thing thing = catalog[condition.subject].single;
  if (thing == Thing::Nothing) return condition.text;
  switch (tile_of(thing)) {
    case Tile::Own: return catalog[own_tile_of(thing)].title;
    case Tile::Monster: return catalog[creature_of(thing)].title;
    case Tile::Item: return catalog[item_of(thing)].title;
    default: return std::string(catalog.title_of(tile_of(thing)));
  }
}

}  // namespace

std::string firings_in_words(const Catalog& catalog, std::span<const Firing> fired) {
  std::set<RuleId> told;
  std::vector<std::string> lines;
  for (const Firing firing : fired) {
    if (!told.insert(firing.rule).second) continue;
    const Rule& rule = catalog[firing.rule];
    const Mechanic& mechanic = catalog[rule.mechanic];
    // The stock's files are not the author's to look in.
    const std::string place =
        mechanic.is_stock || rule.line == 0
            ? fmt::format("{} {}", mechanic.name, rule.number)
            : fmt::format("{}:{}", rule.file.substr(rule.file.rfind('/') + 1), rule.line);
    lines.push_back(fmt::format("Fired {}: {}", place, rule.text));
  }
  return fmt::to_string(fmt::join(lines, "\n"));
}

std::vector<ConditionProgress> progress_of_conditions(const Stage& stage, const BoardState& state) {
  const Catalog& catalog = stage.catalog();
  std::vector<ConditionProgress> all;
  for (const CompiledCondition& compiled : stage.conditions()) {
    if (!is_carried(state, compiled.needs)) continue;
    const WinCondition& condition = *compiled.condition;
    int subjects = 0;
    int on_target = 0;
    for_each_cell_with(state, catalog[condition.subject], compiled.anchor, [&](CellIndex at) {
      ++subjects;
      on_target += is_on_target(catalog, state, condition, at) ? 1 : 0;
      return true;
    });
    // A condition with nothing to apply to, such as crates on a board without goals, is not shown.
    if (condition.quantifier == Quantifier::All && subjects == 0) continue;
    const bool is_some = condition.quantifier == Quantifier::Some;
    all.push_back({capitalised(is_some ? condition.text : title_of(catalog, condition)),
                   is_some                                   ? (on_target > 0 ? "yes" : "no")
                   : condition.quantifier == Quantifier::All ? fmt::format("{}/{}", on_target, subjects)
                                                             : fmt::format("{} left", on_target),
                   is_met(catalog, state, compiled)});
  }
  return all;
}

}  // namespace grotto

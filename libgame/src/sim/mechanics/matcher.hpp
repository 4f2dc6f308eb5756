#pragma once

#include <array>
#include <cstdint>
#include "sim/mechanics/program.hpp"
#include "sim/step_parts.hpp"

namespace grotto {

// A rule, bound to one of its ways.
struct RuleVariant {
  const CompiledRule& compiled;
  Direction direction;
  const std::array<LayerId, kMostLayerChoices>& layers;

  const Rule& rule() const { return *compiled.rule; }
};

// For each of a rule's cells, the cell of the board. That of a gap means nothing.
using Match = std::array<CellIndex, kMostRuleCells>;

// The work after which a step runs no more rules.
inline std::int64_t most_rule_work(const Terrain& terrain) {
  return 2'000'000 + std::int64_t{32} * terrain.cell_count();
}
inline bool is_out_of_work(const Step& step) { return step.work.rules.spent > most_rule_work(step.terrain); }

// Lists the matches of each bracket in reading order, in the workspace. False if some bracket has none, or if
// none of them could change anything.
bool find_matches(Step& step, const RuleVariant& variant);
bool still_holds(const Step& step, const RuleVariant& variant, const Match& match);
// The layer on which a name on the left has matched.
LayerId layer_matched(const Step& step, const RuleVariant& variant, const Term& term, CellIndex at);

}  // namespace grotto

#include "support/plain_search.hpp"

#include <deque>
#include <set>
#include "sim/step.hpp"

namespace grotto::testing {

std::optional<int> plain_par(const Stage& stage, const BoardState& start, std::size_t most) {
  std::vector<Action> actions{{}};
  for (const Verb verb : {Verb::Walk, Verb::Fire, Verb::Teleport, Verb::Grab}) {
    for (const Direction direction : stage.directions()) actions.push_back({verb, direction});
  }
  for (std::size_t item = 1; item < stage.catalog().items.size(); ++item) {
    for (const Verb verb : {Verb::Use, Verb::Equip, Verb::Upgrade, Verb::Combine, Verb::Buy, Verb::Sell})
      actions.push_back(Action::with(verb, static_cast<ItemId>(item)));
  }
  for (std::size_t recipe = 0; recipe < stage.catalog().recipes.size(); ++recipe)
    actions.push_back(Action::craft(static_cast<RecipeId>(recipe)));
  std::deque<BoardState> open{start};
  std::set<std::uint64_t> seen;
  Workspace work;
  BoardState next;
  for (; !open.empty(); open.pop_front()) {
    if (seen.size() > most) return std::nullopt;
    for (const Action action : actions) {
      next = open.front();
      step(stage, next, action, work);
      if (next.outcome == Outcome::Exited) return next.steps - start.steps;
      if (next.outcome != Outcome::Playing) continue;
      // Without a clock or chance, only the monsters' rhythm depends on the step count.
      const bool steps_matter = (stage.has_characters() && !start.creatures.empty()) || stage.is_timed() ||
                                start.terrain.count(Tile::Amoeba) + start.terrain.count(Tile::Fire) > 0;
      const int steps = std::exchange(next.steps, steps_matter ? next.steps : next.steps % 3);
      const bool is_new = seen.insert(checksum(next)).second;
      next.steps = steps;
      if (is_new) open.push_back(next);
    }
  }
  return 0;
}

}  // namespace grotto::testing

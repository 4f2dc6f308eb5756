#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/action.hpp"
#include "sim/stage.hpp"

namespace grotto::prover {

// Which creatures leave each item, and which bring each creature into being by dying or being hurt.
struct DropIndex {
  explicit DropIndex(const Catalog& catalog);

  std::vector<std::vector<CreatureKindId>> droppers;
  std::vector<std::vector<CreatureKindId>> bringers;
};

// Works back from what the hero wants to what can be done about it now. Each want returns false, and adds
// nothing, if this board offers no way toward it.
class GoalPlanner {
 public:
  GoalPlanner(const Stage& stage, const BoardState& state, const DropIndex& drops)
      : stage_(stage), catalog_(stage.catalog()), state_(state), hero_(state.characters[0]), drops_(drops) {}

  bool open(std::size_t lock);
  // From a bench or merchant only, hunting for the price if need be.
  bool shop_for(ItemId item);
  bool pay_for(Action deal, std::optional<CreatureKindId> at);
  bool obtain(ItemId item);
  bool hunt(CreatureKindId id);

  // Cells to walk to or into.
  std::vector<CellIndex> goals;
  // What to do as soon as it works.
  std::vector<Action> deals;

 private:
  void clear_home(CellIndex home);
  bool hunt_any(const std::vector<CreatureKindId>& kinds);
  bool hunt_openers(const std::string& door);
  bool hunt_for_experience();
  bool obtain_all(const std::vector<Amount>& lacking);
  void go_to_open(const StageLock& lock);

  const Stage& stage_;
  const Catalog& catalog_;
  const BoardState& state_;
  const Character& hero_;
  const DropIndex& drops_;
  // The wants being worked on, which must not lead back to themselves.
  std::vector<CreatureKindId> closed_kinds_;
  std::vector<ItemId> closed_items_;
  // Bounds the work on a tangled catalog.
  int wants_left_ = 500;
};

}  // namespace grotto::prover

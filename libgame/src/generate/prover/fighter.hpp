#pragma once

#include "generate/prover/planner.hpp"
#include "generate/prover/routes.hpp"
#include "sim/step.hpp"

namespace grotto::prover {

struct FighterProfile {
  // Steps that it will spend earning gear and potions that no door asks for.
  int patience = 0;
  int potions_wanted = 0;
  // How far it goes out of its way for an item on the floor.
  int greed = 0;
  // Whether it keeps to its prey while others are hitting it.
  bool is_dogged = false;
  // Shuffles its choice among equal ways, and now and then makes it hesitate. 0 does neither.
  int quirk = 0;
};

// A bot for one board with characters. All that it knows of the board's creatures and items is in the
// catalog.
class Fighter {
 public:
  Fighter(const Stage& stage, const BoardState& start, const FighterProfile& profile);

  // Nothing once it sees no way on.
  std::optional<Action> choose(const BoardState& state);

 private:
  struct Situation;

  Situation assess(const BoardState& state) const;
  std::optional<Action> intend(const Situation& now);
  std::optional<Action> drink(const Situation& now) const;
  std::optional<Action> dress(const Situation& now) const;
  std::optional<Action> fight(const Situation& now, std::optional<Action> planned) const;
  std::optional<Action> shoot(const Situation& now) const;
  std::optional<Action> gather(const Situation& now);
  std::optional<Action> prepare(const Situation& now);

  std::optional<Action> head_for_exit(const Situation& now);
  std::optional<Action> pursue(const Situation& now, const GoalPlanner& planner, int doors_deep);
  Action survivable(const BoardState& state, Action intended);

  const Stage& stage_;
  const Catalog& catalog_;
  FighterProfile profile_;

  DropIndex drops_;
  Pathfinder pathfinder_;
  std::vector<CellIndex> exits_;
  bool has_counter_ = false;
  BoardState trial_;
  Workspace work_;
};

}  // namespace grotto::prover

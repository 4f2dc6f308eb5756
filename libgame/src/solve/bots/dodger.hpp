#pragma once

#include <tuple>

#include "sim/step.hpp"

namespace grotto {

// Keeps a bot out of the way of signalled blows.
class Dodger {
 public:
  explicit Dodger(const Stage& stage) : stage_(stage) {}

  // The intended action, unless it would be hit.
  Action amend(const BoardState& state, Action intended);

 private:
  struct Merit {
    int health = 0;
    bool is_beside_a_foe = false;
    // How nearly it goes the intended way.
    int heading = 0;

    auto rank() const { return std::tuple(health, is_beside_a_foe, heading); }
  };

  bool is_better_awaited(const BoardState& state, const Creature& foe) const;
  Merit merit_of(const BoardState& state, Action action, Action intended);

  const Stage& stage_;
  int dodges_since_a_strike_ = 0;
  BoardState trial_;
  Workspace work_;
};

}  // namespace grotto

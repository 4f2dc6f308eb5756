#pragma once

#include <optional>
#include <span>
#include "sim/mechanics/program.hpp"
#include "sim/step_parts.hpp"

namespace grotto {

inline constexpr int kMostRepeats = 200;
inline constexpr int kMostRounds = 200;

// What the rules of one round have asked for.
struct Round {
  // From 1.
  int number = 1;
  // Each is the first rule that gave the command.
  std::optional<RuleId> cancel{};
  std::optional<RuleId> again{};
  bool wins = false;
  bool has_fired = false;
  // Every rule so far has run until it settled.
  bool has_settled = true;
};

// Runs each loop until it settles. It stops early at a `cancel`, or once the heroes have left the board.
void run_rules(Step& step, std::span<const RuleLoop> loops, Round& round);

}  // namespace grotto

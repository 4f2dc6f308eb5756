#pragma once

#include <array>
#include <string>
#include <vector>
#include "sim/step.hpp"

namespace grotto {

// What a hero may use, apart from mechanics.
enum class Deed : std::uint8_t { Fire, Teleport, Grab, Push, Wait };
inline constexpr std::array<std::string_view, 5> kDeedNames{"fire", "teleport", "grab", "push", "wait"};

// The setup's `without` list, looked up for one stage.
struct Bans {
  explicit Bans(const Stage& stage);

  EnumSet<Deed> deeds;
  // For each banned mechanic that acts here: the stage without its rules.
  std::vector<Stage> muted;
};

inline bool is_banned(const Stage& stage, Deed deed) {
  return stage.bans && stage.bans->deeds.contains(deed);
}

// The step, except that one which uses something banned loses the board. So every search obeys bans, and
// none has to know of them.
void step_under_bans(const Stage& stage, BoardState& state, std::span<const Action> actions, Workspace& work);

}  // namespace grotto

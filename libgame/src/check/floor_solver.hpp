#pragma once

#include <optional>

#include "check/route.hpp"
#include "solve/bots/combat_bot.hpp"

namespace grotto {

// Ways to get from where a run stands out of its floor by one door. They play the run and not the board
// alone, since quests change the hero on the way. Each gives nothing if it fails.
class FloorSolver {
 public:
  FloorSolver(const Campaign& campaign, const RunState& from, Door door, SearchBudget& budget)
      : campaign_(campaign), from_(from), door_(door), budget_(budget) {}

  std::optional<RunPlayout> by_moves(const Moves& moves) const;
  // With Duty::QuestsAndKeys the bot also hunts what quests ask for, and fetches what the game's locks need.
  enum class Duty : std::uint8_t { None, QuestsAndKeys };
  std::optional<RunPlayout> by_combat_bot(const BotProfile& profile, Duty duty) const;

 private:
  // False once the hero has left the floor or fallen.
  bool play(RunPlayout& playout, Action action, Workspace& work) const;
  std::optional<RunPlayout> if_through(RunPlayout playout) const;
  bool is_on_floor(const RunState& run) const;
  void call_on_givers(RunPlayout& playout) const;
  BotOrders orders_for(const RunState& run) const;

  const Campaign& campaign_;
  const RunState& from_;
  Door door_;
  SearchBudget& budget_;
};

}  // namespace grotto

#pragma once

#include "check/expedition.hpp"

namespace grotto {

// Ways to get from where a run stands out of its floor by one door, in a game of dungeons. They play the run
// and not the board alone, since quests change the hero on the way. Each gives nothing if it fails.
class Crossing {
 public:
  Crossing(const Campaign& campaign, const RunState& from, Point door, Effort& effort)
      : campaign_(campaign), from_(from), door_(door), effort_(effort) {}

  std::optional<Expedition> by_proof() const;
  // A dutiful one also hunts what quests ask for, and fetches what the game's locks need.
  enum class Duty : std::uint8_t { None, QuestsAndKeys };
  std::optional<Expedition> by_adventurer(const Temper& temper, Duty duty) const;
  std::optional<Expedition> by_search(std::int64_t positions, int threads) const;

 private:
  // False once the hero has left the floor or fallen.
  bool play(Expedition& leg, Action action, Workspace& work) const;
  std::optional<Expedition> by_moves(const Moves& moves) const;
  std::optional<Expedition> if_through(Expedition leg) const;
  bool is_on_floor(const RunState& run) const;
  void call_on_givers(Expedition& leg) const;
  Orders orders_for(const RunState& run) const;

  const Campaign& campaign_;
  const RunState& from_;
  Point door_;
  Effort& effort_;
};

}  // namespace grotto

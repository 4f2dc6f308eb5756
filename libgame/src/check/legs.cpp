#include "check/legs.hpp"

#include "solve/solve.hpp"

namespace grotto {

// Each stage's shorter way leaves the hero no poorer, and the whole is played again to be sure.
Moves shortened(const Journey& journey, const Moves& moves, Effort& effort) {
  Moves shorter;
  for_each_leg(journey, moves, [&](const Leg& leg) {
    const bool is_last = leg.arrival.stage_index == journey.last_index;
    // A kit cannot say what else a character must leave with.
    const bool may_change = is_last || journey.campaign.catalog().is_plain();
    const Kit keep = is_last ? Kit{} : leg.leaves_with;
    const Problem problem{*leg.arrival.stage, leg.arrival.board, keep};
    const Moves part = may_change && !effort.is_over() && moves_to_win(problem, leg.moves) > 0
                           ? shorten(problem, leg.moves, effort)
                           : leg.moves;
    shorter.insert(shorter.end(), part.begin(), part.end());
  });
  return winning_part(journey, {format_moves(shorter, journey.campaign.catalog()), {}, {}, {}})
      .value_or(moves);
}

}  // namespace grotto

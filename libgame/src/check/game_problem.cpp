#include "check/game_problem.hpp"

namespace grotto {

GameProblem GameProblem::onward(const Campaign& campaign, const RunState& from) {
  const Dungeon& first = campaign.graph().dungeon(0);
  if (first.bottomless)
    return {campaign, from, std::max(first.floor_count(), from.dungeons.front().depth) - 1};
  return {campaign, from, first.floor_count() - 1};
}

Moves moves_of(std::string_view proof, const Catalog& catalog) {
  try {
    return parse_moves(proof, catalog);
  } catch (const InputError&) {
    return {};
  }
}

std::optional<Moves> winning_part(const GameProblem& goal, Moves moves) {
  RunState run = goal.from;
  Workspace work;
  for (std::size_t played = 0; played < moves.size();) {
    advance(goal.campaign, run, moves[played++], work);
    if (!goal.is_solved(run)) continue;
    moves.resize(played);
    return moves;
  }
  return std::nullopt;
}

std::optional<Moves> winning_part(const GameProblem& goal, const Proof& proof) {
  return winning_part(goal, moves_of(proof.moves, goal.campaign.catalog()));
}

}  // namespace grotto

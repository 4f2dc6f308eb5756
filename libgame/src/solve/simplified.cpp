#include "solve/simplified.hpp"

#include <algorithm>

#include "model/spelling.hpp"
#include "solve/bounds/obtainable_set.hpp"

namespace grotto {

bool plays_plainly(const Stage& stage, const BoardState& state) {
  if (state.characters.empty()) return true;
  if (state.terrain.has_layers()) return false;
  const Character& character = state.characters.front();
  Stats bare;
  bare[Stat::Health] = character.base_health;
  const auto is_untouched = [](const Holding& holding) { return holding == Holding{}; };
  const auto is_plain_monster = [](const Creature& creature) {
    return creature.level == 1 && !creature.is_champion;
  };
  return stage.locks.empty() && stats_of(stage.catalog(), character) == bare &&
         std::all_of(character.holdings.begin(), character.holdings.end(), is_untouched) &&
         std::all_of(state.creatures.begin(), state.creatures.end(), is_plain_monster) &&
         ObtainableSet(stage.catalog()).add(state).add_sources(stage).has_only_the_plain_monster();
}

Simplified::Simplified(const Problem& problem) : original_(problem) {
  if (problem.start.characters.empty() || problem.stage.bans || !plays_plainly(problem.stage, problem.start))
    return;
  Board board = *problem.stage.board;
  set_catalog(board, {});
  board.placed.clear();
  plain_stage_ = problem.stage;
  plain_stage_->board = std::make_shared<const Board>(std::move(board));
  plain_stage_->fish.reset();
  plain_start_ = problem.start;
  plain_start_.characters.clear();
  plain_start_.rare_tallies.clear();
}

Problem Simplified::problem() const {
  if (!plain_stage_) return original_;
  return {*plain_stage_, plain_start_, original_.keep, original_.retreat, original_.door};
}

}  // namespace grotto

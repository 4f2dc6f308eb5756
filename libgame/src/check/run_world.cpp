#include "check/run_world.hpp"

#include "campaign/checksum.hpp"
#include "campaign/pet.hpp"
#include "solve/problem.hpp"

namespace grotto {
namespace {

// Across floors, a run with fewer steps may still have less time left on this floor, so the clock is part of
// the key. In a game with random quests the count of steps is too, since it decides where their targets
// appear.
std::uint64_t floor_key(const Stage& stage, const BoardState& board, bool counts_steps) {
  return Digest{}
      .add(search_key(stage, board))
      .add(stage.is_timed() || counts_steps ? board.steps : 0)
      .value();
}

bool has_random_quests(const FloorGraph& graph) {
  for (const Dungeon& dungeon : graph.dungeons()) {
    for (const Stratum& stratum : dungeon.strata) {
      if (!stratum.quest_monsters.name.empty() || !stratum.quest_items.name.empty() ||
          !stratum.quest_champions.name.empty())
        return true;
    }
  }
  return false;
}

}  // namespace

RunWorld::RunWorld(const GameProblem& goal)
    : goal_(goal), counts_steps_(has_random_quests(goal.campaign.graph())) {}

void RunWorld::list(const State& run, std::vector<Action>& actions) const {
  list_actions(*run.stage, run.board, actions);
  if (!portal_refusal(goal_.campaign, run)) actions.push_back({Verb::Portal});
  if (!pet_refusal(goal_.campaign, run)) actions.push_back({Verb::Pet});
}

StepResult RunWorld::play(State& run, Action action) {
  advance(goal_.campaign, run, action, work_);
  return goal_.is_solved(run)         ? StepResult::Won
         : run.status == Status::Dead ? StepResult::Lost
                                      : StepResult::Open;
}

// In a chain, a stage that no entry leads back to can never be seen again.
int RunWorld::highest_depth_that_matters(const State& run) const {
  if (!goal_.campaign.graph().is_chain()) return 1;
  FloorKey key = run.floor;
  for (const BoardState* board = &run.board; board != nullptr && board->terrain.count(Tile::Entry) > 0;
       board = run.seen.left(key).get())
    --key.depth;
  return key.depth;
}

std::uint64_t RunWorld::key(const State& run) const {
  Digest key;
  key.add(run.stage_index).add(floor_key(*run.stage, run.board, counts_steps_));
  if (run.world) {
    add_world_to_digest(key, run);
    key.add(run.world->pet_returns_at > 0 ? run.steps : 0);
  }
  const int highest = highest_depth_that_matters(run);
  for (const auto& [floor, left] : run.seen.entries()) {
    if (left && floor.depth >= highest)
      key.add(paired(floor.dungeon, floor.depth))
          .add(floor_key(*goal_.campaign.floor(floor), *left, counts_steps_));
  }
  return key.value();
}

}  // namespace grotto

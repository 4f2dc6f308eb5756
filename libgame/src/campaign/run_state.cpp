#include "campaign/run_state.hpp"

#include "campaign/pet.hpp"
#include "campaign/quests.hpp"
#include "campaign/travel.hpp"

namespace grotto {
namespace {

// What the run does once the board has had its step.
void follow_step(const Campaign& campaign, RunState& run, Action action, Workspace& work) {
  if (run.board.outcome == Outcome::Lost) {
    run.status = Status::Dead;
    return;
  }
  if (run.world) {
    quests_after_step(campaign, run, work);
    if (run.world->pet_returns_at == run.steps) welcome_pet(run, work);
  }
  if (run.board.outcome != Outcome::Playing) return use_door(campaign, run, work);
  if (action.verb == Verb::Portal) use_portal(campaign, run, work);
  if (action.verb == Verb::Pet) send_pet(campaign, run, work);
}

}  // namespace

void RunState::revert_to(const RunState& origin) {
  if (arrived_at != origin.arrived_at) {
    *this = origin;
    return;
  }
  static_cast<RunCounters&>(*this) = origin;
  board.revert_to(origin.board);
  if (world) world = origin.world;
}

RunState begin_run(const Campaign& campaign) {
  RunState run;
  enter_first_floor(campaign, run);
  return run;
}

void advance(const Campaign& campaign, RunState& run, const PartyMove& move, Workspace& work) {
  if (run.status != Status::Playing) return;
  const std::int64_t score_before = run.board.score;
  const int diamonds_before = run.board.diamonds;
  step(*run.stage, run.board, move.actions(), work);
  campaign.checkpoint();
  ++run.steps;
  run.score += run.board.score - score_before;
  run.diamonds += run.board.diamonds - diamonds_before;
  if (run.board.outcome == Outcome::Playing && !run.world) return;

  const BoardCounters before = run.board;
  // Only the first hero opens portals and sends the pet.
  follow_step(campaign, run, run.hero().presence == Presence::Here ? move[0] : Action{}, work);
  for (std::size_t hero = 0; hero < before.hero_count; ++hero) {
    if (before.hero_slots[hero].presence == Presence::Away) step_aside(run.board, hero);
  }
}

void advance(const Campaign& campaign, RunState& run, std::span<const Action> moves, Workspace& work) {
  for (const Action action : moves) advance(campaign, run, action, work);
}

std::shared_ptr<const Game> game_carried_by(const Campaign& campaign, const RunState& run) {
  if (!campaign.generates_floors()) return campaign.shared_game();
  Game game = campaign.game();
  if (campaign.is_world()) {
    for (const auto& [key, left] : run.seen.entries()) game.floors[key] = *campaign.floor(key)->board;
  } else {
    for (int index = campaign.first_stage() + static_cast<int>(game.boards.size());
         index <= run.deepest_index; ++index)
      game.boards.push_back(*campaign.stage(index)->board);
  }
  return std::make_shared<const Game>(std::move(game));
}

}  // namespace grotto

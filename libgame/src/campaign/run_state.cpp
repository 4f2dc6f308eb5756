#include "campaign/run_state.hpp"

#include "campaign/arrival.hpp"
#include "campaign/travel.hpp"

namespace grotto {
namespace {

void travel(const Campaign& campaign, RunState& run, int index) {
  run.stage = campaign.stage(index);
  const std::vector<Kit> kits = kits_on_arrival(campaign, run.board, *run.stage);
  std::vector<Character> characters = run.board.characters;
  if (!campaign.is_endless()) {
    lift_heroes(run.board);
    run.visited[run.stage_index] = std::make_shared<const BoardState>(std::move(run.board));
  }
  if (const auto known = run.visited.extract(index)) {
    run.board = *known.mapped();
    if (run.stage->has_characters()) run.board.characters = std::move(characters);
    return_heroes(*run.stage, run.board, kits);
  } else {
    take_first_sight(run, kits, std::move(characters));
  }
  run.stage_index = index;
  run.deepest_index = std::max(run.deepest_index, index);
  run.arrived_at = run.steps;
}

void leave_by_exit(const Campaign& campaign, RunState& run) {
  // The clock pays once for each stage. The winning step itself is not charged.
  if (run.stage_index == run.deepest_index) run.time_bonus += run.stage->seconds_left(run.board.steps - 1);
  if (campaign.is_last(run.stage_index)) {
    run.status = Status::Won;
  } else {
    travel(campaign, run, run.stage_index + 1);
  }
}

void follow_outcome(const Campaign& campaign, RunState& run, Action action, Workspace& work) {
  if (run.world && run.board.outcome != Outcome::Lost) return advance_world(campaign, run, action, work);
  switch (run.board.outcome) {
    case Outcome::Playing: return;
    case Outcome::Lost: run.status = Status::Dead; return;
    case Outcome::Exited: return leave_by_exit(campaign, run);
    case Outcome::Retreated: return travel(campaign, run, run.stage_index - 1);
  }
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
  run.stage_index = run.deepest_index = campaign.first_stage();
  if (campaign.is_world()) {
    enter_world(campaign, run);
    return run;
  }
  run.stage = campaign.stage(run.stage_index);
  take_first_sight(run, std::vector<Kit>(campaign.outset().party, Kit::starting(run.stage->settings)));
  return run;
}

void advance(const Campaign& campaign, RunState& run, const PartyMove& move, Workspace& work) {
  if (run.status != Status::Playing) return;
  const std::int64_t score_before = run.board.score;
  const int diamonds_before = run.board.diamonds;
  step(*run.stage, run.board, move.actions(), work);
  ++run.steps;
  run.score += run.board.score - score_before;
  run.diamonds += run.board.diamonds - diamonds_before;
  if (run.board.outcome == Outcome::Playing && !run.world) return;

  const BoardCounters before = run.board;
  // Only the first hero opens portals and sends the pet.
  follow_outcome(campaign, run, run.hero().presence == Presence::Here ? move[0] : Action{}, work);
  for (std::size_t hero = 0; hero < before.hero_count; ++hero) {
    if (before.hero_slots[hero].presence == Presence::Away) step_aside(run.board, hero);
  }
}

void advance(const Campaign& campaign, RunState& run, std::span<const Action> moves, Workspace& work) {
  for (const Action action : moves) advance(campaign, run, action, work);
}

Game game_carried_by(const Campaign& campaign, const RunState& run) {
  return campaign.carried(run.deepest_index,
                          run.world ? std::span(run.world->seen) : std::span<const FloorKey>());
}

std::uint64_t checksum(const RunState& run) {
  Digest digest;
  digest.add(checksum(run.board)).add(run.status).add(run.stage_index).add(run.deepest_index).add(run.steps);
  digest.add(run.diamonds).add(run.score).add(run.time_bonus);
  if (run.world) add_to_digest(digest, *run.world);
  for (const auto& [index, board] : run.visited) digest.add(index).add(checksum(*board));
  return digest.value();
}

}  // namespace grotto

#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "campaign/campaign.hpp"
#include "campaign/seen_floors.hpp"
#include "campaign/world.hpp"
#include "sim/step.hpp"

namespace grotto {

enum class Status : std::uint8_t { Playing, Won, Dead };

constexpr std::string_view name_of(Status status) {
  return status == Status::Playing ? "playing" : status == Status::Won ? "won" : "dead";
}

// The part of a run's state that has a fixed size.
struct RunCounters {
  Status status = Status::Playing;
  int stage_index = 0;
  int deepest_index = 0;
  int steps = 0;
  // The value of `steps` on last coming into this stage.
  int arrived_at = 0;
  int diamonds = 0;
  std::int64_t score = 0;
  std::int64_t time_bonus = 0;

  std::int64_t total() const { return score + time_bonus; }
};

// Everything that changes in a run. A copy is a second, separate run.
struct RunState : RunCounters {
  std::shared_ptr<const Stage> stage;
  BoardState board;
  FloorKey floor;
  // One for each dungeon of the graph.
  std::vector<DungeonState> dungeons;
  SeenFloors seen;
  // Only in a game of dungeons.
  std::optional<World> world;

  const Hero& hero() const { return board.leader(); }

  Site site() const { return Site::of(floor); }
  // Becomes `origin` again, cheaply if no door was used. This must be a copy of it, played on since.
  void revert_to(const RunState& origin);
};

RunState begin_run(const Campaign& campaign);

// One step of the board, and the change of stage that it may lead to. Does nothing once the run has ended.
void advance(const Campaign& campaign, RunState& run, const PartyMove& move, Workspace& work);
inline void advance(const Campaign& campaign, RunState& run, Action action, Workspace& work) {
  advance(campaign, run, PartyMove(action), work);
}
void advance(const Campaign& campaign, RunState& run, std::span<const Action> moves, Workspace& work);

// The run's game, carrying every generated floor that the run has seen.
std::shared_ptr<const Game> game_carried_by(const Campaign& campaign, const RunState& run);

}  // namespace grotto

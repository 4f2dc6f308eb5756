#pragma once

#include <vector>
#include "sim/stage.hpp"
#include "sim/step.hpp"

namespace grotto {

// The board with that tile wherever the player cannot see.
BoardState as_seen(const Stage& stage, BoardState state, Tile unseen);
// Copies of the stage in which chance falls otherwise.
std::vector<Stage> under_other_seeds(const Stage& stage, const BoardState& state);

// What the next step holds, as far as the player could tell: whatever is out of sight is left out, and so is
// whatever depends on a roll of chance.
class Danger {
 public:
  Danger(const Stage& stage, const BoardState& state);

  bool is_certain_death(Action action);
  // Whether the action would kill, supposing that the rest of the party waits.
  bool is_death_of_a_companion(Action action);
  // Those near the hero on which they would be dead after the next step, if they were there.
  std::vector<Point> deadly_cells();

 private:
  // Whether `victim` falls when the leader, put on `place` if one is given, takes the action.
  bool dies(std::size_t victim, Action action, std::optional<CellIndex> place);

  std::vector<Stage> stages_;
  BoardState seen_;
  BoardState trial_;
  Workspace work_;
};

}  // namespace grotto

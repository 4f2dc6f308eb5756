#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "solve/difficulty.hpp"

namespace grotto {

// A moment of play that owns its stage.
struct Snapshot {
  std::shared_ptr<const Stage> stage;
  BoardState state;

  Point hero() const { return state.terrain.point_of(state.leader().at); }
};

// What the solver can tell an author about a draft.
struct Survey {
  Verdict verdict;
  Difficulty difficulty;
  // Nothing if the draft cannot be played, and then all that follows is empty too.
  std::optional<Snapshot> start;
  // Where the hero stands after each move of the solution.
  std::vector<Point> path;
  // Cut off by walls and traps, even if all else gets out of the way.
  std::vector<Point> out_of_reach;
  // The board without its creatures, once the hero has waited for things to fall.
  std::optional<Snapshot> fallen;
};

enum class SurveyDepth : std::uint8_t { VerdictOnly, WithOverlays };

// A draft that cannot be played has an unknown verdict, with the cause as its reason.
Survey survey_board(const Board& board, const Overrides& settings, SurveyDepth depth, Effort& effort);

}  // namespace grotto

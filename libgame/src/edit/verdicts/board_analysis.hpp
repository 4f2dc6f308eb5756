#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <functional>
#include "check/analysis/stage_analysis.hpp"

namespace grotto {

// A moment of play that owns its stage.
struct Snapshot {
  std::shared_ptr<const Stage> stage;
  BoardState state;

  Point hero() const { return state.terrain.point_of(state.leader().at); }
};

// What the solver can tell an author about a draft.
struct BoardAnalysis {
  Verdict verdict;
  bool is_par_proved = false;
  // Nothing until it has been rated.
  std::optional<Difficulty> difficulty;
  // What a win needs, the idle pieces and any shortcut, once the first of that is known.
  std::optional<StageAnalysis> findings;
  // Rules that were seen not to settle.
  std::vector<std::string> rule_warnings;
  // Nothing if the draft cannot be played, and then all that follows is empty too.
  std::optional<Snapshot> start;
  // Where the hero stands after each move of the solution.
  std::vector<Point> path;
  // Cut off by walls and traps, even if all else gets out of the way.
  std::vector<Point> out_of_reach;
  // The board without its creatures, once the hero has waited for things to fall.
  std::optional<Snapshot> fallen;
};

enum class AnalysisDepth : std::uint8_t { VerdictOnly, Whole };

// A draft that cannot be played has an unknown verdict, with the cause as its reason. `on_news` is told
// what is known so far: first the verdict alone, and then more.
BoardAnalysis analyze_board(
    const Board& board, const Overrides& settings, AnalysisDepth depth, SearchBudget& budget,
    const std::function<void(const BoardAnalysis&)>& on_news = [](const BoardAnalysis&) {});

}  // namespace grotto

#include "edit/survey.hpp"

#include "campaign/run_state.hpp"
#include "check/report.hpp"
#include "edit/problems.hpp"
#include "solve/reach.hpp"

namespace grotto {
namespace {

// A fall may begin with a roll at every row.
constexpr int kWaitsToARow = 3;

std::vector<Point> path_walked(Snapshot play, const Moves& moves) {
  std::vector<Point> path;
  path.reserve(moves.size());
  Workspace work;
  for (const Action action : moves) {
    step(*play.stage, play.state, action, work);
    path.push_back(play.hero());
  }
  return path;
}

std::vector<Point> cells_out_of_reach(const Snapshot& start) {
  const Reach reach(*start.stage, start.state, {}, start.state.leader().kit.teleports);
  const Grid<Piece>& grid = start.stage->board.grid;
  std::vector<Point> cells;
  for_each_point(grid.size(), [&](Point p) {
    if (!reach.contains(p) && !is_masonry(grid[p].tile)) cells.push_back(p);
  });
  return cells;
}

Snapshot after_falling(Board board, const Overrides& settings, Effort& effort) {
  for_each_point(board.grid.size(), [&](Point p) {
    if (!has(board.grid[p].tile, Trait::Enemy)) return;
    board.grid[p] = {};
    board.placed.erase(p);
  });
  const auto stage = std::make_shared<const Stage>(board, settings);
  Snapshot play{stage, stage->begin(Kit::starting(stage->settings))};
  Workspace work;
  const int waits = stage->settings.gravity ? kWaitsToARow * board.grid.height() : 0;
  for (int count = 0; count < waits && effort.spend(1); ++count) step(*stage, play.state, Action{}, work);
  return play;
}

}  // namespace

Survey survey_board(const Board& board, const Overrides& settings, SurveyDepth depth, Effort& effort) {
  Survey survey;
  if (starts_of(board).empty()) return survey;
  if (const std::optional<std::string> broken = broken_reference(board)) {
    survey.verdict.reason = *broken;
    return survey;
  }
  try {
    const Campaign campaign(Game::of(board), settings);
    const RunState run = begin_run(campaign);
    Snapshot start{run.stage, run.board};
    if (depth == SurveyDepth::WithOverlays) {
      survey.out_of_reach = cells_out_of_reach(start);
      survey.fallen = after_falling(board, settings, effort);
    }
    const Report report = check_campaign(campaign, 1, effort, 1);
    survey.verdict = report.verdict;
    if (report.verdict.answer == Answer::Beatable) survey.difficulty = report.difficulty();
    if (depth == SurveyDepth::WithOverlays) survey.path = path_walked(start, survey.verdict.moves);
    survey.start = std::move(start);
  } catch (const InputError& error) {
    survey.verdict = Verdict::unknown(error.what());
  }
  return survey;
}

}  // namespace grotto

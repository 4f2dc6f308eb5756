#include "edit/verdicts/board_analysis.hpp"

#include "campaign/run_state.hpp"
#include "check/report.hpp"
#include "edit/verdicts/problems.hpp"
#include "solve/bounds/reachable_cells.hpp"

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
  if (start.stage->effects().relocated.contains(Tile::Hero)) return {};
  const ReachableCells reach(*start.stage, start.state, {}, start.state.leader().kit.teleports);
  const Grid<Piece>& grid = start.stage->board->grid;
  std::vector<Point> cells;
  for_each_point(grid.size(), [&](Point p) {
    if (!reach.contains(p) && !is_masonry(grid[p].tile)) cells.push_back(p);
  });
  return cells;
}

Snapshot after_falling(Board board, const Overrides& settings, SearchBudget& budget) {
  for_each_point(board.grid.size(), [&](Point p) {
    if (!has(board.grid[p].tile, Trait::Enemy)) return;
    board.grid[p] = {};
    board.placed.erase(p);
  });
  const auto stage = std::make_shared<const Stage>(board, settings);
  Snapshot play{stage, stage->begin(Kit::starting(stage->settings))};
  Workspace work;
  const int waits = stage->settings.gravity ? kWaitsToARow * board.grid.height() : 0;
  for (int count = 0; count < waits && budget.spend(1); ++count) step(*stage, play.state, Action{}, work);
  return play;
}

}  // namespace

BoardAnalysis analyze_board(const Board& board, const Overrides& settings, AnalysisDepth depth,
                            SearchBudget& budget, const std::function<void(const BoardAnalysis&)>& on_news) {
  BoardAnalysis analysis;
  if (starts_of(board).empty()) return analysis;
  if (const std::optional<std::string> broken = broken_reference(board)) {
    analysis.verdict.reason = *broken;
    return analysis;
  }
  try {
    const Campaign campaign(Game::of(board), settings);
    const RunState run = begin_run(campaign);
    const Snapshot& start = analysis.start.emplace(Snapshot{run.stage, run.board});
    const bool is_whole = depth == AnalysisDepth::Whole;
    if (is_whole) {
      analysis.out_of_reach = cells_out_of_reach(start);
      analysis.fallen = after_falling(board, settings, budget);
    }
    const auto tell = [&](const Verdict& verdict) {
      analysis.verdict = verdict;
      if (is_whole) analysis.path = path_walked(start, verdict.moves);
      on_news(analysis);
    };
    const Report report =
        check_campaign(campaign, 1, budget, 1,
                       {.may_finish = [&](const Progress&) { return budget.spend(0); }, .on_verdict = tell});
    analysis.rule_warnings = report.rule_warnings;
    analysis.is_par_proved = report.is_par_proved;
    if (report.verdict.answer == Answer::Beatable) analysis.difficulty = report.difficulty();
    tell(report.verdict);
    if (!is_whole || report.verdict.answer != Answer::Beatable) return analysis;
    const auto take_in = [&](const StageAnalysis& findings) {
      analysis.findings = findings;
      analysis.is_par_proved = analysis.is_par_proved || findings.is_par_proved;
      tell(findings.verdict);
    };
    take_in(analyze_stage(arrivals_of(campaign, report, budget).front(), budget,
                          {.difficulty = analysis.difficulty, .on_round = take_in}));
  } catch (const InputError& error) {
    analysis = {};
    analysis.verdict = Verdict::unknown(error.what());
  }
  return analysis;
}

}  // namespace grotto

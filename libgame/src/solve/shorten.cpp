#include <algorithm>

#include "solve/beam.hpp"
#include "solve/board_world.hpp"
#include "solve/solve.hpp"

namespace grotto {
namespace {

constexpr std::int64_t kPositionsForShortest = 40'000;
constexpr std::int64_t kPositionsForBeams = 200'000;
constexpr std::int64_t kPositionsForCuts = 60'000;

std::vector<CellIndex> footsteps(const Problem& problem, const Moves& moves) {
  BoardState state = problem.start;
  Workspace work;
  std::vector<CellIndex> cells{state.leader().at};
  for (const Action action : moves) {
    step(problem.stage, state, action, work);
    cells.push_back(state.leader().at);
  }
  return cells;
}

// Leaves out stretches that end where they began, wherever the rest still wins.
Moves cut_detours(const Problem& problem, Moves moves, Effort& effort) {
  constexpr std::size_t kLongestDetour = 40;
  BoardState state = problem.start;
  Workspace work;
  std::vector<CellIndex> cells = footsteps(problem, moves);
  for (std::size_t from = 0; from < moves.size() && !effort.is_over(); ++from) {
    for (std::size_t to = std::min(from + kLongestDetour, moves.size() - 1); to > from; --to) {
      if (cells[to] != cells[from]) continue;
      const std::size_t rest =
          moves_to_win({problem.stage, state, problem.keep}, std::span(moves).subspan(to));
      effort.spend(static_cast<std::int64_t>((moves.size() - to) / 4 + state.bytes() / 4096));
      if (rest == 0) continue;
      moves.erase(moves.begin() + static_cast<std::ptrdiff_t>(from),
                  moves.begin() + static_cast<std::ptrdiff_t>(to));
      moves.resize(from + rest);
      cells = footsteps(problem, moves);
      to = std::min(from + kLongestDetour, moves.size() - 1) + 1;
    }
    step(problem.stage, state, moves[from], work);
  }
  return moves;
}

}  // namespace

Moves shorten(const Problem& problem, Moves moves, Effort& effort) {
  Effort for_shortest(kPositionsForShortest, effort);
  Exhaustive<BoardWorld> exhaustive(BoardWorld(problem), problem.start);
  if (exhaustive.search(for_shortest) == Finding::Won) return exhaustive.winning_moves();

  Effort for_beams(kPositionsForBeams, effort);
  for (const Attempt attempt : {Attempt{24, 0}, Attempt{24, 1}, Attempt{160, 0}}) {
    const int width = std::min(attempt.width, 1 + static_cast<int>(20'000'000 / problem.start.bytes()));
    Foray foray = beam_search(problem, {width, attempt.number, moves.size() - 1}, for_beams);
    if (foray.won) moves = std::move(foray.moves);
  }
  Effort for_cuts(kPositionsForCuts, effort);
  return cut_detours(problem, std::move(moves), for_cuts);
}

}  // namespace grotto

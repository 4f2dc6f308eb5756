#include <algorithm>

#include <unordered_map>
#include "solve/search/beam.hpp"
#include "solve/search/board_world.hpp"
#include "solve/search/macro_search.hpp"
#include "solve/slow_steps.hpp"
#include "solve/solve.hpp"

namespace grotto {
namespace {

constexpr std::int64_t kPositionsForBridges = 240'000;
constexpr std::int64_t kPositionsForBeams = 200'000;
constexpr std::int64_t kPositionsForCuts = 60'000;

// It stops short if the budget is cancelled.
std::vector<CellIndex> footsteps(const Problem& problem, const Moves& moves, SearchBudget& budget) {
  BoardState state = problem.start;
  Workspace work;
  std::vector<CellIndex> cells{state.leader().at};
  for (const Action action : moves) {
    step(problem.stage, state, action, work);
    cells.push_back(state.leader().at);
    if (must_stop(state, work, budget)) break;
  }
  return cells;
}

// Leaves out stretches that end where they began, wherever the rest still wins.
Moves cut_detours(const Problem& problem, Moves moves, SearchBudget& budget) {
  constexpr std::size_t kLongestDetour = 40;
  if (budget.is_over()) return moves;
  BoardState state = problem.start;
  Workspace work;
  std::vector<CellIndex> cells = footsteps(problem, moves, budget);
  for (std::size_t from = 0; from < moves.size() && !budget.is_over(); ++from) {
    for (std::size_t to = std::min(from + kLongestDetour, moves.size() - 1); to > from; --to) {
      if (cells.size() <= moves.size()) return moves;
      if (cells[to] != cells[from]) continue;
      const std::size_t rest =
          moves_to_win({problem.stage, state, problem.keep}, std::span(moves).subspan(to), budget);
      budget.spend(static_cast<std::int64_t>((moves.size() - to) / 4 + state.bytes() / 4096));
      if (rest == 0) continue;
      moves.erase(moves.begin() + static_cast<std::ptrdiff_t>(from),
                  moves.begin() + static_cast<std::ptrdiff_t>(to));
      moves.resize(from + rest);
      cells = footsteps(problem, moves, budget);
      to = std::min(from + kLongestDetour, moves.size() - 1) + 1;
    }
    step(problem.stage, state, moves[from], work);
  }
  return moves;
}

// The board, with the goal of getting to any later position of a known win sooner than that does.
class BridgeWorld : public BoardWorld {
 public:
  using Ahead = std::unordered_map<std::uint64_t, int>;

  BridgeWorld(const Problem& problem, const Ahead& ahead) : BoardWorld(problem), ahead_(ahead) {}

  StepResult play(State& state, Action action) {
    const StepResult result = BoardWorld::play(state, action);
    if (result != StepResult::Open) return result;
    const auto met = ahead_.find(key(state));
    return met != ahead_.end() && met->second > state.steps ? StepResult::Won : result;
  }

 private:
  const Ahead& ahead_;
};

// When each position of the win comes about, by the board's own count of steps.
BridgeWorld::Ahead positions_of(const Problem& problem, const Moves& moves, SearchBudget& budget) {
  BridgeWorld::Ahead ahead;
  BoardState state = problem.start;
  Workspace work;
  for (const Action action : moves) {
    step(problem.stage, state, action, work);
    ahead[search_key(problem.stage, state)] = state.steps;
    if (must_stop(state, work, budget)) break;
  }
  return ahead;
}

// From every few steps, searches a little way for a quicker path to a later position.
Moves bridge_detours(const Problem& problem, Moves moves, SearchBudget& budget) {
  constexpr std::size_t kStride = 4;
  constexpr std::int64_t kFewestPositions = 400;
  const std::int64_t share =
      std::max(kFewestPositions, kPositionsForBridges * std::int64_t{kStride} / 2 / std::ssize(moves));
  BridgeWorld::Ahead ahead = positions_of(problem, moves, budget);
  BoardState state = problem.start;
  Workspace work;
  for (std::size_t from = 0; from + kStride < moves.size() && !budget.is_over();) {
    const Problem rest{problem.stage, state, problem.keep};
    SearchBudget turn(share, budget);
    Exhaustive<BridgeWorld> search(BridgeWorld(rest, ahead), state, moves.size() - from);
    if (search.search(turn) == SearchStatus::Won) {
      Moves shorter(moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(from));
      BoardState end = state;
      for (const Action action : search.winning_moves())
        step(problem.stage, end, shorter.emplace_back(action), work);
      if (leader_plays(end))
        shorter.insert(shorter.end(),
                       moves.begin() + (ahead.at(search_key(problem.stage, end)) - problem.start.steps),
                       moves.end());
      budget.spend(std::ssize(shorter));
      shorter.resize(moves_to_win(problem, shorter, budget));
      if (shorter.size() > from && shorter.size() < moves.size()) {
        moves = std::move(shorter);
        ahead = positions_of(problem, moves, budget);
        continue;
      }
    }
    for (const std::size_t end = from + kStride; from < end; ++from)
      step(problem.stage, state, moves[from], work);
  }
  return moves;
}

}  // namespace

Moves shorten(const Problem& problem, Moves moves, SearchBudget& budget) {
  SearchBudget for_beams(kPositionsForBeams, budget);
  for (BeamOptions beam : {BeamOptions{.width = 24}, {.width = 24, .number = 1}, {.width = 160}}) {
    if (budget.is_over()) return moves;
    beam.width = std::min(beam.width, 1 + static_cast<int>(20'000'000 / problem.start.bytes()));
    beam.most_moves = moves.size() - 1;
    BeamResult result = beam_search(problem, beam, for_beams);
    if (result.won) moves = std::move(result.moves);
  }
  SearchBudget for_cuts(kPositionsForCuts, budget);
  moves = cut_detours(problem, std::move(moves), for_cuts);
  // Where things move by themselves, a position seldom comes about in two ways.
  if (budget.is_over() || !MacroSearch::suits(problem)) return moves;
  SearchBudget for_bridges(kPositionsForBridges, budget);
  return bridge_detours(problem, std::move(moves), for_bridges);
}

}  // namespace grotto

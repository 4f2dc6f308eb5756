#pragma once

#include <algorithm>
#include "solve/search/board_world.hpp"
#include "solve/search/exhaustive.hpp"

namespace grotto {

// Of a first search for a shorter win, which settles most small boards and is soon over on the others.
inline constexpr std::int64_t kQuickProofBudget = 60'000;
// With the usual time, a proof is given up beyond this many different positions.
inline constexpr std::size_t kMostProofPositions = 1'500'000;

// Whether a search whose layers have had these sizes is growing much too fast to reach that depth.
bool is_exploding(std::span<const std::size_t> layers, std::size_t depth, int patience);

template <typename Move>
struct ShorterWin {
  // NoWin proves that there is none, and Won that these moves are the shortest.
  SearchStatus status = SearchStatus::Unfinished;
  std::vector<Move> moves{};

  bool is_settled() const { return status == SearchStatus::Won || status == SearchStatus::NoWin; }
};

// Searches for a win of fewer than `length` steps, spending at most `positions` of the budget.
template <typename World>
ShorterWin<typename World::Move> find_shorter_win(World world, const typename World::State& start,
                                                  std::size_t length, std::int64_t positions,
                                                  SearchBudget& budget) {
  constexpr std::int64_t kTurn = 20'000;
  const bool is_patient = budget.patience() > 1;
  Exhaustive<World> search(std::move(world), start, length, is_patient ? WhenFull::Replay : WhenFull::GiveUp);
  for (SearchBudget whole(positions, budget);;) {
    SearchBudget turn(kTurn, whole);
    const SearchStatus status = search.search(turn);
    if (status != SearchStatus::Unfinished) return {status, search.winning_moves()};
    if ((!is_patient && search.positions() > kMostProofPositions) ||
        is_exploding(search.layers(), length, budget.patience()))
      return {SearchStatus::TooLarge};
    if (whole.is_over()) return {};
  }
}

inline ShorterWin<Action> find_shorter_win(const Problem& problem, std::size_t length, std::int64_t positions,
                                           SearchBudget& budget) {
  return find_shorter_win(BoardWorld(problem), problem.start, length, positions, budget);
}

}  // namespace grotto

#include "check/analysis/best_win.hpp"

#include "solve/simplified.hpp"
#include "solve/solve.hpp"

namespace grotto {

void BestWin::offer(const Problem& problem, Moves moves, SearchBudget& budget) {
  moves.resize(moves_to_win(problem, moves, budget));
  if (!moves.empty() && (!is_won() || moves.size() < par())) verdict = Verdict::beatable(std::move(moves));
}

void BestWin::decide(const Problem& problem, std::int64_t positions, SearchBudget& budget, int threads) {
  if (verdict.answer != Answer::Unknown || !budget.spend(1)) return;
  SearchBudget part(positions, budget);
  verdict = solve(Simplified(problem).problem(), part, threads);
}

void BestWin::improve(const Problem& problem, std::int64_t positions, SearchBudget& budget, int threads) {
  decide(problem, positions, budget, threads);
  if (!is_won() || !can_improve() || !budget.spend(1)) return;
  const Simplified simplified(problem);
  ShorterWin<Action> found = find_shorter_win(simplified.problem(), par(), positions, budget);
  if (found.status == SearchStatus::Won) verdict.moves = std::move(found.moves);
  is_proved = found.is_settled();
  is_too_large = found.status == SearchStatus::TooLarge;
  if (!is_proved && !std::exchange(is_shortened, true))
    verdict.moves = shorten(simplified.problem(), std::move(verdict.moves), budget);
}

}  // namespace grotto

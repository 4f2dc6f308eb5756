#include "play/progress/stage_par.hpp"

#include "check/game_problem.hpp"
#include "model/proof_parts.hpp"
#include "solve/par.hpp"

namespace grotto {
namespace {

// Too few to be felt between two stages.
constexpr std::int64_t kPositionsForAPar = 12'000;
constexpr int kLargestBoardWithoutAProof = 400;

}  // namespace

std::optional<int> par_on_arrival(const Campaign& campaign, const RunState& arrival) {
  const Game& game = campaign.game();
  const Board& board = *arrival.stage->board;
  const std::vector<std::string> parts = proof_parts(game);
  const std::optional<Proof>& own = game.boards.size() == 1 && game.proof ? game.proof : board.proof;
  const Problem problem{*arrival.stage, arrival.board};
  const Moves of_game =
      parts.empty() ? Moves() : moves_of(parts[to_index(arrival.stage_index)], campaign.catalog());
  for (const Moves& moves : {of_game, own ? moves_of(own->moves, campaign.catalog()) : Moves()}) {
    if (const std::size_t steps = moves_to_win(problem, moves); steps > 0) return static_cast<int>(steps);
  }
  // A hero who brings other things than the proof's did has the same par to beat.
  if (!of_game.empty()) return static_cast<int>(of_game.size());
  if (board.grid.size().area() > kLargestBoardWithoutAProof) return std::nullopt;
  SearchBudget budget(SearchBudget::kUnlimited);
  const ShorterWin<Action> found = find_shorter_win(problem, kAnyLength, kPositionsForAPar, budget);
  return found.status == SearchStatus::Won ? std::optional(static_cast<int>(found.moves.size()))
                                           : std::nullopt;
}

}  // namespace grotto

#include "generate/proving.hpp"

#include "solve/adventurer.hpp"
#include "solve/beam.hpp"
#include "solve/careless.hpp"
#include "solve/obstacles.hpp"

namespace grotto {
namespace {

constexpr int kHabitsTried = 3;

bool has_strictness(const Problem& problem, Strictness strictness) {
  for (int habit = 0; habit < kHabitsTried && strictness != Strictness::Any; ++habit) {
    if (careless_win(problem, habit).has_value() != (strictness == Strictness::Forgiving)) return false;
  }
  return true;
}

std::optional<Moves> quick_win(const Problem& problem, const ProofBudget& budget) {
  for (int habit = 0; habit < kHabitsTried && problem.stage.has_characters(); ++habit) {
    if (std::optional<Moves> moves = adventurer_win(problem, habit)) return moves;
  }
  Effort effort(budget.positions);
  for (const int width : budget.widths) {
    Foray foray = beam_search(problem, {.width = width}, effort);
    if (foray.won) return std::move(foray.moves);
  }
  return careless_win(problem);
}

}  // namespace

Verdict prove_floor(Board& board, Strictness strictness, const ProofBudget& budget) {
  const Stage stage(board);
  const Kit bare{.health = stage.settings.health};
  const BoardState start = stage.begin(bare);
  if (auto obstacle = find_obstacle(stage, start)) return *obstacle;
  const Problem problem{stage, start};
  std::optional<Moves> moves =
      has_strictness(problem, strictness) ? quick_win(problem, budget) : std::nullopt;
  if (!moves) return {};
  board.proof = Proof{format_moves(*moves, stage.catalog()), stage.settings.seed, bare, {}};
  return Verdict::beatable(std::move(*moves));
}

}  // namespace grotto

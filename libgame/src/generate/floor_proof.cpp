#include "generate/floor_proof.hpp"

#include <fmt/core.h>

#include "solve/bounds/impossibility.hpp"
#include "solve/problem.hpp"

namespace grotto {
namespace {

// Butterflies and eggs breed, so a cave may yield more loot than it has cells. But no search can farm more
// than this for each cell.
constexpr int kMostLootToACell = 4;

bool has_strictness(const prover::Task& task, Strictness strictness) {
  for (int variant = 0; variant < prover::kVariants && strictness != Strictness::Any; ++variant) {
    if (prover::win_by_walking(task, variant).has_value() != (strictness == Strictness::Forgiving))
      return false;
  }
  return true;
}

std::optional<Moves> find_win(const prover::Task& task, const prover::Limits& limits) {
  if (std::optional<Moves> moves = prover::win_by_fighting(task)) return moves;
  if (std::optional<Moves> moves = prover::win_by_search(task, limits)) return moves;
  if (std::optional<Moves> moves = prover::win_by_walking(task, 0)) return moves;
  return task.start.terrain.has_layers() ? prover::win_by_trying(task) : std::nullopt;
}

}  // namespace

std::optional<std::string> why_hopeless(const Board& board) {
  const Stage stage(board);
  const BoardState start = stage.begin(Kit{.health = stage.settings.health});
  const int required = stage.settings.required_count;
  const std::string needs = "it needs " + counted(required, "diamond");
  if (!loot_may_suffice(stage, start))
    return fmt::format("{}; at most {} can exist; lower requiredCount, or raise diamonds", needs,
                       loot_ceiling(stage, start).value_or(0));
  if (required > kMostLootToACell * board.grid.size().area())
    return fmt::format("{}, far more than its {} can yield; lower requiredCount", needs,
                       counted(board.grid.size().area(), "cell"));
  if (stage.is_timed() && required >= stage.last_step)
    return fmt::format(
        "{} and a step for each and the exit, but the clock allows {}; lower requiredCount, or raise "
        "timeLimit",
        needs, counted(stage.last_step, "step"));
  return std::nullopt;
}

Verdict prove_floor(Board& board, Strictness strictness, const prover::Limits& limits,
                    const Checkpoint& checkpoint) {
  checkpoint();
  // Floors are chosen under the rules that their seeds were released with.
  Stage stage(board, {}, WayBack::Closed, {.engine = kFirstEngine});
  const Kit bare{.health = stage.settings.health};
  const BoardState start = stage.begin(bare);
  // This only saves time and gives a reason: the prover cannot win what is impossible.
  if (auto obstacle = prove_impossible(stage, start)) return *obstacle;
  const prover::Task task{stage, start, checkpoint};
  std::optional<Moves> moves = has_strictness(task, strictness) ? find_win(task, limits) : std::nullopt;
  if (!moves) return {};

  // The proof is for today's rules, which may move the floor's monsters otherwise.
  stage.setup.engine = kCurrentEngine;
  if (moves_to_win({stage, start}, *moves) != moves->size()) moves = find_win(task, limits);
  if (moves) board.proof = Proof{format_moves(*moves, stage.catalog()), stage.settings.seed, bare, {}};
  return Verdict::beatable(moves.value_or(Moves()));
}

}  // namespace grotto

#include "edit/verdicts/problems.hpp"

#include <fmt/core.h>

#include "check/report.hpp"
#include "check/stored_proofs.hpp"
#include "formats/native/board_file.hpp"
#include "sim/mechanics/conditions.hpp"
#include "solve/bounds/impossibility.hpp"

namespace grotto {
namespace {

// The loot can be counted before there is a start, by lending the board a hero.
Board with_some_start(Board board) {
  const std::vector<Point> floor = board.find(Tile::Floor);
  board.grid[floor.empty() ? Point{} : floor.front()] = {Tile::Hero};
  return board;
}

struct Rereading {
  bool opens = true;
  // Without its place, which is in a text that the author never sees.
  std::optional<std::string> complaint;
};

// The reader knows which names a board's creatures and locks rely on.
Rereading reread(const Board& board) {
  if (board.catalog->is_plain() && board.locks.empty()) return {};
  try {
    Warnings warnings;
    read_board(write_board(board), "draft", warnings);
    if (warnings.diagnostics().empty()) return {};
    return {true, warnings.diagnostics().front().message()};
  } catch (const InputError& error) {
    return {false, error.diagnostics().front().message()};
  }
}

}  // namespace

std::optional<std::string> broken_reference(const Board& board) {
  Rereading result = reread(board);
  return result.opens ? std::nullopt : std::move(result.complaint);
}

Stage stage_of_draft(const Board& board, const Overrides& settings) {
  return Stage(starts_of(board).empty() ? with_some_start(board) : board, settings);
}

std::vector<std::string> list_problems(const Board& board, const Overrides& settings) {
  const bool has_start = !starts_of(board).empty();
  if (const std::optional<std::string> complaint = reread(board).complaint) return {*complaint};
  const Stage stage = stage_of_draft(board, settings);
  const BoardState state = stage.begin(Kit::starting(stage.settings));

  std::vector<std::string> problems;
  if (!has_start) problems.emplace_back("no start (J)");
  if (!stage.has_exit && judge_conditions(stage, state) == Conditions::Met)
    problems.emplace_back("the win conditions are met from the start");
  if (board.count(Tile::OpenExit) == 0 && !stage.has_other_win()) {
    if (stage.exit_sites.empty()) problems.emplace_back("no exit (-)");
    const std::optional<int> more = loot_ceiling(stage, state);
    if (more && state.collected + *more < stage.settings.required_count) {
      problems.push_back(
          fmt::format("too few diamonds ({} of {})", state.collected + *more, stage.settings.required_count));
    }
  }
  if (problems.empty()) {
    if (const std::optional<Verdict> obstacle = prove_impossible(stage, state))
      problems.push_back(obstacle->reason);
  }
  if (board.proof && !proof_holds(board)) problems.emplace_back("the proof no longer wins");
  return problems;
}

Proof make_proof(const Board& board, const Overrides& settings, const Moves& moves) {
  return proof_of(Campaign(Game::of(board), settings), moves);
}

bool proof_holds(const Board& board) { return board.proof && still_wins(Game::of(board), *board.proof); }

}  // namespace grotto

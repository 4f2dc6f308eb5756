#include "edit/problems.hpp"

#include <fmt/core.h>

#include "check/report.hpp"
#include "formats/board_file.hpp"
#include "solve/obstacles.hpp"

namespace grotto {
namespace {

// The loot can be counted before there is a start, by lending the board a hero.
Board with_some_start(Board board) {
  const std::vector<Point> floor = board.find(Tile::Floor);
  board.grid[floor.empty() ? Point{} : floor.front()] = {Tile::Hero};
  return board;
}

}  // namespace

Stage stage_of_draft(const Board& board, const Overrides& settings) {
  return Stage(starts_of(board).empty() ? with_some_start(board) : board, settings);
}

std::optional<std::string> broken_reference(const Board& board) {
  if (board.catalog->is_plain() && board.locks.empty()) return std::nullopt;
  try {
    Warnings ignored;
    read_board(write_board(board), "draft", ignored);
    return std::nullopt;
  } catch (const InputError& error) {
    // The place is in a text that the author never sees.
    const std::string_view message = error.what();
    return std::string(message.substr(message.find(": ") + 2));
  }
}

std::vector<std::string> list_problems(const Board& board, const Overrides& settings) {
  const bool has_start = !starts_of(board).empty();
  if (const std::optional<std::string> broken = broken_reference(board)) return {*broken};
  const Stage stage = stage_of_draft(board, settings);
  const BoardState state = stage.begin(Kit::starting(stage.settings));

  std::vector<std::string> problems;
  if (!has_start) problems.emplace_back("no start (J)");
  if (board.count(Tile::OpenExit) == 0) {
    if (stage.exit_sites.empty()) problems.emplace_back("no exit (-)");
    const std::optional<int> more = loot_ceiling(stage, state);
    if (more && state.collected + *more < stage.settings.required_count) {
      problems.push_back(
          fmt::format("too few diamonds ({} of {})", state.collected + *more, stage.settings.required_count));
    }
  }
  if (problems.empty()) {
    if (const std::optional<Verdict> obstacle = find_obstacle(stage, state))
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

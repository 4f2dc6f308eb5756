#include "check/run_world.hpp"

#include "solve/problem.hpp"

namespace grotto {
namespace {

// Here the shorter run need not have the fuller clock, so the clock is part of the key.
std::uint64_t timed_key(const Stage& stage, const BoardState& board) {
  return Digest{}.add(search_key(stage, board)).add(stage.is_timed() ? board.steps : 0).value();
}

}  // namespace

void RunWorld::list(const State& run, std::vector<Action>& actions) {
  list_actions(*run.stage, run.board, actions);
}

Fate RunWorld::play(State& run, Action action) {
  advance(campaign_, run, action, work_);
  return has_cleared(run, last_index_) ? Fate::Won : run.status == Status::Dead ? Fate::Lost : Fate::Open;
}

std::uint64_t RunWorld::key(const State& run) const {
  Digest key;
  key.add(run.stage_index).add(timed_key(*run.stage, run.board));
  // A stage that no entry leads back to no longer matters.
  bool leads_back = run.board.terrain.count(Tile::Entry) > 0;
  for (auto left = run.visited.rbegin(); left != run.visited.rend(); ++left) {
    if (left->first < run.stage_index) {
      if (!leads_back) break;
      leads_back = left->second->terrain.count(Tile::Entry) > 0;
    }
    key.add(left->first).add(timed_key(*campaign_.stage(left->first), *left->second));
  }
  return key.value();
}

// At worst a position shares none of its boards.
std::size_t RunWorld::bytes(const State& run) const {
  std::size_t total = run.board.bytes();
  for (int index = campaign_.first_stage(); index <= last_index_; ++index) {
    total += sizeof(RunState) + 2 * sizeof(Cell) * slot(campaign_.stage(index)->board.grid.size().area());
  }
  return total;
}

}  // namespace grotto

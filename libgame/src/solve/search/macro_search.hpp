#pragma once

#include <array>
#include <deque>
#include <queue>
#include <vector>
#include "base/key_set.hpp"
#include "sim/move_tree.hpp"
#include "solve/bounds/step_bound.hpp"
#include "solve/search/distance_heuristic.hpp"
#include "solve/search/exhaustive.hpp"
#include "solve/search/packed_state.hpp"

namespace grotto {

// Best-first search in which a walk that changes nothing else is no move at all, so that its depth is the
// number of things done. It plays the ordinary step, and so suits any rules. It can be paused and resumed.
class MacroSearch {
 public:
  // Whether the board comes to rest when the hero waits. If not, no walk changes nothing.
  static bool suits(const Problem& problem);

  explicit MacroSearch(const Problem& problem);

  // It passes over moves that have always been idle, so running out of positions proves nothing.
  SearchStatus search(SearchBudget& budget);
  const Moves& winning_moves() const { return moves_; }
  // How many positions it has looked into, walks aside.
  std::int64_t positions() const { return static_cast<std::int64_t>(turn_); }

 private:
  struct Node {
    PackedState state;
    MoveTree::Tip tip{};
    std::uint64_t key = 0;
    int depth = 0;
  };
  // Where the hero can walk to, with the state there.
  struct Stop {
    BoardState state;
    MoveTree::Tip tip{};
  };
  // A cost, and a node.
  using Entry = std::pair<int, std::uint32_t>;
  using Queue = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

  const Node* take_best();
  void expand(const Node& node, SearchBudget& budget);
  void try_actions(std::size_t stop, std::uint64_t unchanged, int depth);
  bool is_at_rest(const BoardState& state);
  bool play(BoardState& state, Action action, MoveTree::Tip from);
  void offer_with_aftermath(MoveTree::Tip tip, int depth);
  void offer(MoveTree::Tip tip, int depth);

  Problem problem_;
  StepBound bound_;
  DistanceHeuristic heuristic_;
  Workspace work_;
  MoveTree tree_;
  SearchStatus finding_ = SearchStatus::Unfinished;
  Moves moves_;

  std::deque<Node> nodes_;
  std::size_t bytes_ = 0;
  // The same nodes in three orders, which take turns: by promise, by novelty, and by promise and depth.
  std::array<Queue, 3> queues_;
  std::size_t turn_ = 0;
  KeySet offered_;
  KeySet walked_;
  // Each thing that has been seen on each cell, with so much achieved.
  KeySet sights_;
  // Walks, by their direction and the two cells: those that have been tried, and those that did something.
  KeySet tried_;
  KeySet eventful_;

  std::deque<Stop> stops_;
  std::size_t stop_count_ = 0;
  // By cell: the last turn in which the hero walked there.
  std::vector<std::size_t> reached_in_;
  bool skips_idle_walks_ = false;
  BoardState child_;
  std::vector<Action> actions_;
  std::int64_t cost_ = 0;
};

}  // namespace grotto

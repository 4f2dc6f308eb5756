#pragma once

#include <algorithm>
#include <deque>
#include <limits>
#include <optional>
#include <utility>
#include <vector>
#include "base/key_set.hpp"
#include "sim/move_tree.hpp"
#include "solve/search_budget.hpp"

namespace grotto {

enum class StepResult : std::uint8_t { Open, Won, Lost };
enum class SearchStatus : std::uint8_t { Unfinished, Won, NoWin, TooLarge };
// What a search does once the positions that are waiting fill its memory.
enum class WhenFull : std::uint8_t {
  GiveUp,
  // It keeps only the moves to a position, and plays them again when its turn comes. Neighbours in the queue
  // share most of their moves, so that is little slower, and has room for some ten times as many.
  Replay,
};

inline constexpr std::size_t kAnyLength = std::numeric_limits<int>::max();

// Breadth-first search of every position, which can be paused and resumed. A win that it finds is the
// shortest. BoardWorld shows what a World has.
template <typename World>
class Exhaustive {
 public:
  using State = typename World::State;
  using Move = typename World::Move;

  // It looks only for wins of fewer than `length` steps.
  Exhaustive(World world, const State& start, std::size_t length = kAnyLength,
             WhenFull when_full = WhenFull::GiveUp)
      : world_(std::move(world)), length_(length), weight_(1 + world_.bytes(start) / kBytesToAPosition) {
    if (when_full == WhenFull::Replay && length < kMostTrailBytes / world_.bytes(start))
      trail_.push_back(start);
    seen_.insert(world_.key(start));
    if (may_win_in_time(start, 0)) keep(start, Tree::Tip::Root);
    if (waiting() == 0) finding_ = SearchStatus::NoWin;
  }

  SearchStatus search(SearchBudget& budget) {
    while (finding_ == SearchStatus::Unfinished && !budget.is_over()) {
      std::int64_t cost = 0;
      while (finding_ == SearchStatus::Unfinished && cost < kPositionsToACharge && !budget.is_over())
        cost += expand_first(budget);
      budget.spend(cost);
    }
    if (finding_ != SearchStatus::Unfinished) open_.clear();
    return finding_;
  }

  const std::vector<Move>& winning_moves() const { return moves_; }
  std::size_t positions() const { return seen_.size(); }
  // How many positions were kept at each depth that has been begun.
  const std::vector<std::size_t>& layers() const { return layers_; }

 private:
  using Tree = TreeOf<Move>;

  static constexpr std::size_t kMostBytes = std::size_t{256} << 20U;
  // A search that replays has half of that for positions, as much for its tree, and twice as much for keys.
  static constexpr std::size_t kMostReplayedPositions =
      128'000'000 / (sizeof(Move) + sizeof(typename Tree::Tip));
  static constexpr std::size_t kMostTrailBytes = std::size_t{32} << 20U;
  static constexpr std::int64_t kPositionsToACharge = 32;

  struct Node {
    typename World::Stored state;
    typename Tree::Tip tip;
  };

  bool may_win_in_time(const State& state, std::size_t depth) {
    const std::optional<int> least = world_.least_steps(state);
    return least && depth + to_index(std::max(1, *least)) < length_;
  }

  bool may_replay() const { return !trail_.empty(); }
  std::size_t waiting() const { return open_.size() + unstored_; }

  void keep(const State& state, typename Tree::Tip tip) {
    if (may_replay() && (unstored_ > 0 || open_bytes_ > kMostBytes / 2)) {
      if (unstored_++ == 0) first_unstored_ = to_index(tip);
      return;
    }
    open_.push_back({world_.store(state), tip});
    open_bytes_ += world_.bytes(open_.back().state);
  }

  // Makes the first waiting position the parent, and adds what that cost.
  typename Tree::Tip take_first(std::int64_t& cost) {
    if (!open_.empty()) {
      const typename Tree::Tip tip = open_.front().tip;
      open_bytes_ -= world_.bytes(open_.front().state);
      world_.load(open_.front().state, parent_);
      open_.pop_front();
      return tip;
    }
    --unstored_;
    const auto tip = static_cast<typename Tree::Tip>(first_unstored_++);
    std::vector<Move> moves = tree_.moves_to(tip);
    const auto fork =
        std::mismatch(moves.begin(), moves.end(), trail_moves_.begin(), trail_moves_.end()).first;
    trail_.resize(moves.size() + 1);
    for (auto index = to_index(fork - moves.begin()); index < moves.size(); ++index) {
      trail_[index + 1] = trail_[index];
      world_.play(trail_[index + 1], moves[index]);
      cost += static_cast<std::int64_t>(weight_) + world_.last_cost();
    }
    trail_moves_ = std::move(moves);
    parent_ = trail_.back();
    return tip;
  }

  // Whether the child is new and may still win. Remembering one that may not saves time, but takes room.
  bool is_worth_keeping() {
    const std::uint64_t key = world_.key(child_);
    if (unstored_ == 0) return seen_.insert(key) && may_win_in_time(child_, layers_.size());
    return !seen_.contains(key) && may_win_in_time(child_, layers_.size()) && seen_.insert(key);
  }

  // Returns what it cost.
  std::int64_t expand_first(SearchBudget& budget) {
    if (left_in_layer_ == 0) left_in_layer_ = layers_.emplace_back(waiting());
    --left_in_layer_;
    std::int64_t cost = 0;
    const typename Tree::Tip tip = take_first(cost);
    world_.list(parent_, actions_);
    cost += static_cast<std::int64_t>(actions_.size() * weight_);
    for (const Move& move : actions_) {
      child_ = parent_;
      const StepResult outcome = world_.play(child_, move);
      cost += world_.last_cost();
      if (outcome == StepResult::Won) {
        moves_ = tree_.moves_to(tree_.extend(tip, move));
        finding_ = SearchStatus::Won;
        return cost;
      }
      if (outcome == StepResult::Open && is_worth_keeping()) keep(child_, tree_.extend(tip, move));
      if (open_bytes_ > kMostBytes) break;
      // A party has thousands of moves, and slow rules or a large board may take a while over each.
      if ((world_.last_cost() > 0 || weight_ > 1) && budget.is_cancelled()) {
        finding_ = SearchStatus::TooLarge;
        return cost;
      }
    }
    if (waiting() == 0) finding_ = SearchStatus::NoWin;
    if (waiting() > 0 && (open_bytes_ > kMostBytes ||
                          seen_.size() >= (may_replay() ? kMostReplayedPositions : Tree::kUsualLength)))
      finding_ = SearchStatus::TooLarge;
    return cost;
  }

  World world_;
  std::size_t length_;
  std::size_t weight_;
  SearchStatus finding_ = SearchStatus::Unfinished;
  std::deque<Node> open_;
  std::size_t open_bytes_ = 0;
  // These wait behind `open_`, and are the newest tips of the tree.
  std::size_t unstored_ = 0;
  std::size_t first_unstored_ = 0;
  // The start, and the position after each of the moves that were last replayed. Empty if it may not replay.
  std::vector<State> trail_;
  std::vector<Move> trail_moves_;
  std::vector<std::size_t> layers_;
  std::size_t left_in_layer_ = 0;
  KeySet seen_;
  Tree tree_;
  State parent_;
  State child_;
  std::vector<Move> actions_;
  std::vector<Move> moves_;
};

}  // namespace grotto

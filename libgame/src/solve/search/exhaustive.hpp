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

inline constexpr std::size_t kAnyLength = std::numeric_limits<int>::max();

// Breadth-first search of every position, which can be paused and resumed. A win that it finds is the
// shortest. BoardWorld shows what a World has.
template <typename World>
class Exhaustive {
 public:
  using State = typename World::State;
  using Move = typename World::Move;

  // It looks only for wins of fewer than `length` steps.
  Exhaustive(World world, const State& start, std::size_t length = kAnyLength)
      : world_(std::move(world)), length_(length), weight_(1 + world_.bytes(start) / kBytesToAPosition) {
    seen_.insert(world_.key(start));
    if (may_win_in_time(start, 0)) keep(start, Tree::Tip::Root);
    if (open_.empty()) finding_ = SearchStatus::NoWin;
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
  static constexpr std::int64_t kPositionsToACharge = 32;

  struct Node {
    typename World::Stored state;
    typename Tree::Tip tip;
  };

  bool may_win_in_time(const State& state, std::size_t depth) {
    const std::optional<int> least = world_.least_steps(state);
    return least && depth + to_index(std::max(1, *least)) < length_;
  }

  void keep(const State& state, typename Tree::Tip tip) {
    open_.push_back({world_.store(state), tip});
    open_bytes_ += world_.bytes(open_.back().state);
  }

  // Returns what it cost.
  std::int64_t expand_first(SearchBudget& budget) {
    if (left_in_layer_ == 0) left_in_layer_ = layers_.emplace_back(open_.size());
    --left_in_layer_;
    const typename Tree::Tip tip = open_.front().tip;
    open_bytes_ -= world_.bytes(open_.front().state);
    world_.load(open_.front().state, parent_);
    open_.pop_front();
    world_.list(parent_, actions_);
    auto cost = static_cast<std::int64_t>(actions_.size() * weight_);
    for (const Move& move : actions_) {
      child_ = parent_;
      const StepResult outcome = world_.play(child_, move);
      cost += world_.last_cost();
      if (outcome == StepResult::Won) {
        moves_ = tree_.moves_to(tree_.extend(tip, move));
        finding_ = SearchStatus::Won;
        return cost;
      }
      if (outcome == StepResult::Open && seen_.insert(world_.key(child_)) &&
          may_win_in_time(child_, layers_.size()))
        keep(child_, tree_.extend(tip, move));
      if (open_bytes_ > kMostBytes) break;
      // A party has thousands of moves, and slow rules may take a while over each.
      if (world_.last_cost() > 0 && budget.is_cancelled()) {
        finding_ = SearchStatus::TooLarge;
        return cost;
      }
    }
    if (open_.empty()) finding_ = SearchStatus::NoWin;
    if (!open_.empty() && (open_bytes_ > kMostBytes || seen_.size() >= Tree::kUsualLength))
      finding_ = SearchStatus::TooLarge;
    return cost;
  }

  World world_;
  std::size_t length_;
  std::size_t weight_;
  SearchStatus finding_ = SearchStatus::Unfinished;
  std::deque<Node> open_;
  std::size_t open_bytes_ = 0;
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

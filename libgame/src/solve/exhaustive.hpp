#pragma once

#include <deque>
#include <utility>
#include <vector>

#include "solve/effort.hpp"
#include "solve/key_set.hpp"
#include "solve/trail.hpp"

namespace grotto {

enum class Fate : std::uint8_t { Open, Won, Lost };
enum class Finding : std::uint8_t { Unfinished, Won, NoWin, TooLarge };

// Breadth-first search of every position, which can be paused and resumed. A win that it finds is the
// shortest. A World has a State, and `list(state, actions)`, `Fate play(state, action)`, `key(state)` and
// `bytes(state)`.
template <typename World>
class Exhaustive {
 public:
  using State = typename World::State;

  Exhaustive(World world, const State& start) : world_(std::move(world)), state_bytes_(world_.bytes(start)) {
    seen_.insert(world_.key(start));
    open_.push_back({start, Trail::Tip::Root});
  }

  Finding search(Effort& effort) {
    while (finding_ == Finding::Unfinished && !effort.is_over()) {
      expand_first();
      // A large position costs its copying, so that a budget means about the same time on any board.
      effort.spend(static_cast<std::int64_t>(actions_.size() * (1 + state_bytes_ / 16384)));
    }
    if (finding_ != Finding::Unfinished) open_.clear();
    return finding_;
  }

  const Moves& winning_moves() const { return moves_; }
  std::size_t positions() const { return seen_.size(); }

 private:
  static constexpr std::size_t kMostBytes = std::size_t{256} << 20U;

  struct Node {
    State state;
    Trail::Tip tip;
  };

  void expand_first() {
    const Node parent = std::move(open_.front());
    open_.pop_front();
    world_.list(parent.state, actions_);
    for (const Action action : actions_) {
      child_ = parent.state;
      const Fate fate = world_.play(child_, action);
      if (fate == Fate::Won) {
        moves_ = trail_.moves_to(trail_.extend(parent.tip, action));
        finding_ = Finding::Won;
        return;
      }
      if (fate == Fate::Open && seen_.insert(world_.key(child_)))
        open_.push_back({child_, trail_.extend(parent.tip, action)});
    }
    if (open_.empty()) finding_ = Finding::NoWin;
    if (!open_.empty() && (open_.size() * state_bytes_ > kMostBytes || trail_.is_full()))
      finding_ = Finding::TooLarge;
  }

  World world_;
  std::size_t state_bytes_;
  Finding finding_ = Finding::Unfinished;
  std::deque<Node> open_;
  KeySet seen_;
  Trail trail_;
  State child_;
  std::vector<Action> actions_;
  Moves moves_;
};

}  // namespace grotto

#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "sim/action.hpp"

namespace grotto {

// The tree of moves that a search has made, so that a position need only remember its last one.
template <typename Move>
class TreeOf {
 public:
  enum class Tip : std::uint32_t { Root };

  Tip extend(Tip from, Move move) {
    links_.push_back({from, move});
    return static_cast<Tip>(links_.size());
  }

  std::vector<Move> moves_to(Tip tip) const {
    std::vector<Move> moves;
    for (; tip != Tip::Root; tip = links_[to_index(tip) - 1].from)
      moves.push_back(links_[to_index(tip) - 1].move);
    std::reverse(moves.begin(), moves.end());
    return moves;
  }

  // Bounds a search's memory: with its set of keys, a full tree takes under 100 MiB.
  static constexpr std::size_t kUsualLength = 4'000'000;
  bool is_full(std::size_t length = kUsualLength) const { return links_.size() >= length; }

 private:
  struct Link {
    Tip from;
    Move move;
  };
  std::vector<Link> links_;
};

using MoveTree = TreeOf<Action>;

}  // namespace grotto

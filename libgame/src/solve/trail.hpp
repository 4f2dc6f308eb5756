#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "sim/action.hpp"

namespace grotto {

// The tree of moves that a search has made, so that a position need only remember its last one.
class Trail {
 public:
  enum class Tip : std::uint32_t { Root };

  Tip extend(Tip from, Action action) {
    links_.push_back({from, action});
    return static_cast<Tip>(links_.size());
  }

  Moves moves_to(Tip tip) const {
    Moves moves;
    for (; tip != Tip::Root; tip = links_[slot(tip) - 1].from) moves.push_back(links_[slot(tip) - 1].action);
    std::reverse(moves.begin(), moves.end());
    return moves;
  }

  // Bounds a search's memory: with its set of keys, a full trail takes under 100 MiB.
  static constexpr std::size_t kUsualLength = 4'000'000;
  bool is_full(std::size_t length = kUsualLength) const { return links_.size() >= length; }

 private:
  struct Link {
    Tip from;
    Action action;
  };
  std::vector<Link> links_;
};

}  // namespace grotto

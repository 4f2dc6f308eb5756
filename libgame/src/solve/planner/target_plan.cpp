#include "solve/planner/target_plan.hpp"

#include <algorithm>

namespace grotto {
namespace {

using MovesInto = std::vector<std::vector<PieceMove>>;

// The spots from which a lone piece can be brought to the target, with the moves that takes.
std::vector<std::uint16_t> distances_to(Spot target, const MovesInto& into, const auto& is_possible) {
  std::vector<std::uint16_t> distances(into.size(), TargetPlan::kUnreachable);
  std::vector<Spot> queue{target};
  distances[target] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const PieceMove& move : into[queue[next]]) {
      if (distances[move.from] != TargetPlan::kUnreachable || !is_possible(move)) continue;
      distances[move.from] =
          static_cast<std::uint16_t>(std::min(distances[move.to] + 1, TargetPlan::kUnreachable - 1));
      queue.push_back(move.from);
    }
  }
  return distances;
}

// Finds the order of filling the targets by emptying them: what can be taken out first can be put in last.
class Unpacker {
 public:
  Unpacker(const PieceModel& model, const PieceKind& kind, const MovesInto& into)
      : model_(model), into_(into), left_(kind.targets), is_filled_(model.spot_count) {
    for (const Spot target : left_) is_filled_[target] = true;
    for (const Spot start : kind.starts) {
      if (!is_filled_[start]) sources_.push_back(start);
    }
  }

  // The last to be filled come first.
  std::vector<std::vector<Spot>> ranks() {
    std::vector<std::vector<Spot>> ranks;
    while (!left_.empty()) {
      find_open_ground();
      std::vector<Spot> rank = those_that([&](const auto& distances) {
        return std::any_of(sources_.begin(), sources_.end(),
                           [&](Spot source) { return distances[source] != TargetPlan::kUnreachable; });
      });
      // Some piece has to be parked on the way, so take those that can be moved at all.
      if (rank.empty())
        rank = those_that(
            [](const auto& distances) { return std::count(distances.begin(), distances.end(), 1) > 0; });
      if (rank.empty()) rank = left_;
      for (const Spot target : rank) is_filled_[target] = false;
      std::erase_if(left_, [&](Spot target) { return !is_filled_[target]; });
      ranks.push_back(std::move(rank));
    }
    return ranks;
  }

 private:
  // Where the hero can get to, coming from the pieces' starts.
  void find_open_ground() {
    is_open_.assign(model_.spot_count, false);
    std::vector<Spot> queue = sources_;
    for (const Spot source : queue) is_open_[source] = true;
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (const Spot to : model_.walks_from(queue[next])) {
        if (to == 0 || is_filled_[to] || is_open_[to]) continue;
        is_open_[to] = true;
        queue.push_back(to);
      }
    }
  }

  std::vector<Spot> those_that(const auto& will_do) const {
    std::vector<Spot> found;
    for (const Spot target : left_) {
      const auto is_free = [&](Spot spot) { return is_open_[spot] || spot == target; };
      if (will_do(distances_to(target, into_, [&](const PieceMove& move) {
            return is_free(move.from) && is_free(move.stance) && is_free(move.hero_to);
          })))
        found.push_back(target);
    }
    return found;
  }

  const PieceModel& model_;
  const MovesInto& into_;
  std::vector<Spot> left_;
  std::vector<Spot> sources_;
  std::vector<bool> is_filled_;
  std::vector<bool> is_open_;
};

}  // namespace

TargetPlan::TargetPlan(const PieceModel& model, const PieceKind& kind)
    : target_count(kind.targets.size()),
      distances(model.spot_count * target_count),
      is_dead(model.spot_count, kind.has_spares() ? 0 : 1),
      ranks(model.spot_count, kNoTarget) {
  MovesInto into(model.spot_count);
  for (const std::vector<PieceMove>& moves : kind.moves) {
    for (const PieceMove& move : moves) into[move.to].push_back(move);
  }
  for (std::size_t target = 0; target < target_count; ++target) {
    const auto to_target = distances_to(kind.targets[target], into, [](const PieceMove&) { return true; });
    for (std::size_t spot = 0; spot < model.spot_count; ++spot) {
      distances[spot * target_count + target] = to_target[spot];
      if (to_target[spot] != kUnreachable) is_dead[spot] = 0;
    }
  }
  // Where some targets may stay empty, none has to wait for another.
  std::vector<std::vector<Spot>> order = kind.needed == target_count
                                             ? Unpacker(model, kind, into).ranks()
                                             : std::vector<std::vector<Spot>>{kind.targets};
  std::reverse(order.begin(), order.end());
  for (const std::vector<Spot>& rank : order) {
    for (const Spot target : rank) ranks[target] = static_cast<std::uint8_t>(rank_sizes.size());
    rank_sizes.push_back(static_cast<int>(rank.size()));
  }
}

}  // namespace grotto

#include "solve/planner/planner.hpp"

#include <algorithm>

namespace grotto {
namespace {

constexpr int kMovesToATurn = 8;
constexpr int kChangeCost = 4;

// A shortest walk among the pieces, if there is one.
std::optional<Moves> walk_between(const PieceModel& model, const std::vector<bool>& is_taken, Spot from,
                                  Spot to) {
  // By spot: the index in `walks` of the step that led there.
  std::vector<std::size_t> came_by(model.spot_count);
  std::vector<Spot> queue{from};
  for (std::size_t next = 0; next < queue.size() && queue[next] != to; ++next) {
    for (std::size_t index = queue[next] * model.directions; index < (queue[next] + 1U) * model.directions;
         ++index) {
      const Spot spot = model.walks[index];
      if (spot == 0 || spot == from || is_taken[spot] || came_by[spot] != 0 ||
          (!model.pulled_spots.empty() && is_taken[model.pulled_spots[index]]))
        continue;
      came_by[spot] = index;
      queue.push_back(spot);
    }
  }
  if (from != to && came_by[to] == 0) return std::nullopt;
  Moves walk;
  for (; to != from; to = static_cast<Spot>(came_by[to] / model.directions))
    walk.push_back({Verb::Walk, static_cast<Direction>(came_by[to] % model.directions)});
  std::reverse(walk.begin(), walk.end());
  return walk;
}

}  // namespace

Planner::Planner(PieceModel model, int variant) : model_(std::move(model)), reversed_(model_.reversed()) {
  sides_.push_back({PieceSearch(model_, kChangeCost * variant), false});
  if (reversed_) sides_.push_back({PieceSearch(*reversed_, kChangeCost * variant), true});
  if (sides_.front().search.has_arrived()) finding_ = SearchStatus::Won;
}

SearchStatus Planner::search(SearchBudget& budget) {
  // About as long as so many positions of the real board take.
  const auto cost = static_cast<std::int64_t>(kMovesToATurn * (model_.spot_count + 60) / 64);
  while (finding_ == SearchStatus::Unfinished && !budget.is_over()) {
    bool has_any = false;
    for (Side& side : sides_) {
      if (side.search.is_spent()) continue;
      has_any = true;
      for (int count = 0;
           count < kMovesToATurn && finding_ == SearchStatus::Unfinished && !side.search.is_spent(); ++count)
        advance(side);
      budget.spend(cost);
    }
    if (!has_any) finding_ = SearchStatus::TooLarge;
  }
  if (finding_ != SearchStatus::Unfinished) sides_.clear();
  return finding_;
}

void Planner::advance(Side& side) {
  const std::optional<PieceSearch::NodeId> node = side.search.advance();
  if (!node) return;
  ++positions_;
  if (!side.is_backward && side.search.has_arrived()) return adopt(side.search.moves_to(*node), {});
  for (const Side& other : sides_) {
    if (other.is_backward == side.is_backward) continue;
    const std::optional<PieceSearch::NodeId> met = other.search.find(side.search.key_of(*node));
    if (!met) continue;
    const std::vector<PieceMove> ours = side.search.moves_to(*node);
    const std::vector<PieceMove> theirs = other.search.moves_to(*met);
    return side.is_backward ? adopt(theirs, ours) : adopt(ours, theirs);
  }
}

// Where some walks go one way only, two searches may seem to meet and not do so. Then nothing is adopted.
void Planner::adopt(const std::vector<PieceMove>& forward, const std::vector<PieceMove>& backward) {
  std::vector<PieceMove> moves = forward;
  std::transform(backward.rbegin(), backward.rend(), std::back_inserter(moves),
                 [](const PieceMove& move) { return move.reversed(); });
  std::vector<bool> is_taken(model_.spot_count);
  for (const PieceKind& kind : model_.kinds) {
    for (const Spot start : kind.starts) is_taken[start] = true;
  }
  plan_.clear();
  Spot hero = model_.hero;
  for (const PieceMove& move : moves) {
    const std::optional<Moves> walk =
        walk_between(model_, is_taken, std::exchange(hero, move.hero_to), move.stance);
    if (!walk) return;
    plan_.insert(plan_.end(), walk->begin(), walk->end());
    plan_.insert(plan_.end(), move.presses, {Verb::Walk, move.direction});
    is_taken[move.from] = false;
    is_taken[move.to] = true;
  }
  finding_ = SearchStatus::Won;
}

}  // namespace grotto

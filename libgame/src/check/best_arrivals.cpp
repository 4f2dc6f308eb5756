#include "check/best_arrivals.hpp"

#include <algorithm>
#include "campaign/travel.hpp"
#include "sim/step_parts.hpp"

namespace grotto {
namespace {

// The amount assumed of a supply that rules can create. It is more than any search could spend.
constexpr int kPlenty = 100'000;

}  // namespace

BestArrivals::BestArrivals(const GameProblem& goal)
    : goal_(goal), first_(std::min(goal.from.floor.depth, goal.campaign.graph().travel().top_depth) - 1) {}

Kit BestArrivals::supplies_on(int index) const {
  const FloorKey key = goal_.campaign.first_key({0, index + 1});
  const Stage& stage = *goal_.campaign.floor(key);
  const SeenFloors::Left left = goal_.from.seen.left(key);
  Kit kit = stage.settings.carry ? Kit{} : Kit::starting(stage.settings);
  if (stage.effects().created.contains(Tile::Quiver)) kit.arrows += kPlenty;
  if (stage.effects().created.contains(Tile::Charge)) kit.teleports += kPlenty;
  if (index == goal_.from.stage_index) return with_supplies(kit, goal_.from.board.terrain);
  if (left) return with_supplies(kit, left->terrain);
  return {kit.health, kit.arrows + stage.board->count(Tile::Quiver) * kArrowsInQuiver,
          kit.teleports + stage.board->count(Tile::Charge)};
}

Kit BestArrivals::kit(int index) {
  if (const Settings& own = goal_.campaign.stage(index)->settings;
      !own.carry && index > goal_.from.deepest_index)
    return Kit::starting(own);
  const std::size_t stages = to_index(std::max(index, goal_.from.deepest_index) - first_ + 1);
  while (totals_.size() <= stages) {
    const Kit more = supplies_on(first_ + static_cast<int>(totals_.size()) - 1);
    totals_.push_back({std::max(totals_.back().health, more.health), totals_.back().arrows + more.arrows,
                       totals_.back().teleports + more.teleports});
  }
  Kit kit = goal_.from.hero().kit;
  kit.health = std::max(kit.health, totals_[stages].health);
  // All stages' supplies but this one's own, which the search picks up for itself.
  const std::size_t own = to_index(index - first_);
  for (int Kit::*supply : {&Kit::arrows, &Kit::teleports})
    kit.*supply += totals_[stages].*supply - (totals_[own + 1].*supply - totals_[own].*supply);
  return kit;
}

BoardState BestArrivals::state(int index) {
  const Kit best = kit(index);
  const Stage& stage = *goal_.campaign.stage(index);
  const SeenFloors::Left left = goal_.from.seen.left(goal_.campaign.first_key({0, index + 1}));
  if (index != goal_.from.stage_index && !left) return stage.begin(best);
  BoardState board = left ? *left : goal_.from.board;
  if (left) return_heroes(stage, board, std::span(&best, 1));
  board.hero_slots[0].kit = best;
  return board;
}

Kit with_supplies(Kit kit, const Terrain& terrain) {
  return {kit.health, kit.arrows + terrain.count(Tile::Quiver) * kArrowsInQuiver,
          kit.teleports + terrain.count(Tile::Charge)};
}

}  // namespace grotto

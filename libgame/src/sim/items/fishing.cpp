#include "sim/step_parts.hpp"

namespace grotto {

bool can_fish(const Stage& stage, const BoardState& state, std::size_t hero) {
  const CellIndex at = state.hero_slots[hero].at;
  const auto is_water = [&](Direction direction) {
    return state.terrain.top(at + state.terrain.offset(direction)) == Tile::Water;
  };
  return stage.fish && std::any_of(kDirections.begin(), kDirections.end(), is_water);
}

void hero_fishes(Step& step, std::size_t hero) {
  constexpr int kCastsForABite = 3;
  if (!step.stage.fish || !can_fish(step.stage, step.state, hero)) return step.report(EventKind::Refused);
  if (step.state.catches == kCatchesOnAFloor) return step.report(EventKind::FishedOut);
  const CellIndex at = step.state.hero_slots[hero].at;
  Roll roll = step.roll(Purpose::Fishing, at);
  if (!roll.one_in(kCastsForABite)) return step.report(EventKind::NoBite);
  ++step.state.catches;
  const std::size_t events = step.work.events.size();
  draw_loot(step, *step.stage.fish, at, roll, [&](Amount amount) { give(step, hero, amount); });
  if (step.work.events.size() == events) step.report(EventKind::NoBite);
}

}  // namespace grotto

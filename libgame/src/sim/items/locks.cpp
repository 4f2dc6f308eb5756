#include "sim/items/item_actions.hpp"
#include "sim/step_parts.hpp"

namespace grotto {
namespace {

bool is_locked(const Terrain& terrain, const StageLock& lock) {
  return terrain.top(terrain.index_of(lock.at)) == Tile::LockedDoor;
}

void unlock(Step& step, std::size_t index) {
  const CellIndex at = step.terrain.index_of(step.stage.locks[index].at);
  step.terrain.put(at, {step.terrain[at].ground});
  step.report_at(
      at, {.kind = EventKind::Unlocked, .subject = Tile::LockedDoor, .amount = static_cast<int>(index)});
}

bool is_in_place(const BoardState& state, std::size_t hero, const StageLock& lock) {
  const Point here = state.terrain.point_of(state.hero_slots[hero].at);
  if (lock.lock.near.empty()) return steps_between(here, lock.at) <= 1;
  return std::any_of(lock.near.begin(), lock.near.end(), [&](Area area) { return area.contains(here); });
}

}  // namespace

std::optional<Refusal> lock_refusal(const Stage& stage, const BoardState& state, std::size_t hero,
                                    std::size_t lock) {
  const StageLock& door = stage.locks[lock];
  if (door.lock.sealed) return Refusal{{RefusalReason::Sealed}, {}, lock};
  const Character& character = state.characters[hero];
  const std::string_view hero_class =
      character.hero_class ? std::string_view(stage.catalog()[*character.hero_class].name) : "";
  Refusal refusal{{}, character.lacks(door.needs), lock};
  if (!refusal.missing.empty()) refusal.reasons.push_back(RefusalReason::LacksItems);
  if (!is_in_place(state, hero, door)) refusal.reasons.push_back(RefusalReason::WrongPlace);
  if (!door.lock.hero_class.empty() && door.lock.hero_class != hero_class)
    refusal.reasons.push_back(RefusalReason::WrongClass);
  if (character.level < door.lock.levels.least || character.level > door.lock.levels.most)
    refusal.reasons.push_back(RefusalReason::WrongLevel);
  return refusal.reasons.empty() ? std::nullopt : std::optional(refusal);
}

std::optional<std::size_t> lock_tried_by(const Stage& stage, const BoardState& state, std::size_t hero,
                                         Action action) {
  const Point ahead = state.terrain.point_of(state.hero_slots[hero].at) + delta(action.direction);
  std::optional<std::size_t> found;
  for (std::size_t index = 0; index < stage.locks.size(); ++index) {
    const StageLock& lock = stage.locks[index];
    if (!is_locked(state.terrain, lock)) continue;
    if (action.verb == Verb::Walk && lock.at == ahead) return index;
    const auto is_used = [&](Amount need) { return need.item == action.item(); };
    if (action.verb != Verb::Use || std::none_of(lock.needs.begin(), lock.needs.end(), is_used)) continue;
    if (!lock_refusal(stage, state, hero, index)) return index;
    if (!found || is_in_place(state, hero, lock)) found = index;
  }
  return found;
}

void try_lock(Step& step, std::size_t hero, Action action) {
  const std::optional<std::size_t> lock = lock_tried_by(step.stage, step.state, hero, action);
  if (!lock || lock_refusal(step.stage, step.state, hero, *lock))
    return step.report(EventKind::Refused, Tile::LockedDoor);
  for (const Amount need : step.stage.locks[*lock].needs)
    step.state.characters[hero].lose(step.stage.catalog(), need);
  cap_health(step, hero);
  unlock(step, *lock);
}

void open_locks_named(Step& step, std::string_view name) {
  for (std::size_t index = 0; index < step.stage.locks.size(); ++index) {
    if (step.stage.locks[index].lock.name == name && is_locked(step.terrain, step.stage.locks[index]))
      unlock(step, index);
  }
}

}  // namespace grotto

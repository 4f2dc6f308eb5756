#include "sim/step_parts.hpp"

namespace grotto {
namespace {

struct Row {
  int length = 0;
  bool free = true;
};

Row row_ahead(const Step& step, CellIndex first, CellIndex stride) {
  const Terrain& terrain = step.terrain;
  Row row;
  CellIndex at = first;
  while (has(terrain.top(at), Trait::Pushable)) {
    ++row.length;
    at += stride;
    if (terrain.blocks(at, Mover::Piece)) row.free = false;
    const bool can_be_pinned = !step.settings.can_push_with_rocks_above && terrain.top(at) != Tile::Border;
    if (can_be_pinned && has(terrain.top(at + terrain.offset(Direction::Up)), Trait::Pushable))
      row.free = false;
  }
  row.free = row.free && terrain.empty(at);
  return row;
}

}  // namespace

bool try_push(Step& step, Hero& hero, Direction direction) {
  const Settings& settings = step.settings;
  if (is_diagonal(direction) || (direction == Direction::Up && settings.gravity)) return false;
  const CellIndex stride = step.terrain.offset(direction);
  const CellIndex first = hero.at + stride;
  const Row row = row_ahead(step, first, stride);

  if (hero.pushing != direction) {
    const bool possible = row.free && row.length <= settings.max_push_rocks;
    hero.pushing = possible ? std::optional(direction) : std::nullopt;
    hero.push_delay =
        possible ? settings.min_rock_push_turns + (row.length - 1) * settings.push_turns_per_rock : 0;
    if (!possible) return false;
  }
  step.work.has_pushed = true;
  if (hero.push_delay > 0) {
    --hero.push_delay;
    return false;
  }
  hero.pushing.reset();
  if (!row.free) return false;
  for (CellIndex at = first + row.length * stride; at != first; at -= stride)
    step.terrain.put(at, step.terrain[at - stride].unmarked());
  step.terrain.put(first, {});
  return true;
}

}  // namespace grotto
